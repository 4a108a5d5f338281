/**
 * `<demineur-diagram>`: a board to look at, with no iframe and no Python. See docs/posts.md.
 *
 * It shows one of its figures at a time, or lays out the cells of its `position`. Python has drawn
 * them all, so this knows no rule and no colour.
 */

(() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const CELLS = new URL("cells.svg", script.src).href;
  /** In the order of that picture, which `tools/pictures.py` draws. Each takes so many units there. */
  const [SIGNS, PITCH, CELL] = ["012345678HF~SM?", 120, 100];
  /** @type {Record<string, string>} A screen reader names an emoji in its own language. */
  const SPOKEN = { H: "🟩", F: "🚩", S: "✅", M: "💣", "?": "❓" };
  const [CELL_PIXELS, MAX_SIDE] = [40, 100];
  const SIDES = ["top", "right", "bottom", "left"];

  const styles = new CSSStyleSheet();
  styles.replaceSync(`
    :host { display: grid; justify-items: center; gap: 0.5em; margin: 1em 0; text-align: center; }
    :host([hidden]), .controls[hidden] { display: none; }
    :host([position]) slot { display: block; }
    div > svg { display: block; max-width: 100%; height: auto; border: 2px solid #8a8f7a80; border-radius: 6px; box-sizing: border-box; }
    div:empty { display: none; }
    ::slotted(figure) { max-width: 36em; margin: 0 !important; break-inside: avoid; }
    ::slotted(p) { order: 1; margin: 0 !important; font-size: 0.85em; }
    .controls { display: flex; align-items: center; gap: 1em; font: 1rem Rubik, system-ui, sans-serif; }
    button { min-width: 5.5em; min-height: 2.75em; border: 1px solid transparent; border-radius: 0.75em; background: #80857826; color: inherit; font: inherit; font-weight: 500; cursor: pointer; }
    button[aria-disabled="true"] { opacity: 0.35; cursor: default; }
    output { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
    @media print { .controls { display: none; } }
    /* The steps share one place, so that the buttons stay where they are. */
    @media screen {
      ::slotted(figure[data-step]) { grid-area: 1 / 1; }
      ::slotted(figure[data-step="hidden"]) { visibility: hidden !important; }
    }
  `);

  /**
   * @param {string} name
   * @param {Record<string, string | number>} attributes
   */
  function svg(name, attributes) {
    const node = document.createElementNS("http://www.w3.org/2000/svg", name);
    for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, String(value));
    return node;
  }

  /**
   * @param {string[]} rows
   * @param {string[]} cut
   * @returns {string | undefined}
   */
  function faultOf(rows, cut) {
    const side = cut.find((name) => ![...SIDES, "all", "none"].includes(name));
    if (side) return `“${side}” is not a side: use ${SIDES.join(", ")} or all`;
    if (rows.length > MAX_SIDE || rows[0].length > MAX_SIDE) return `a board has at most ${MAX_SIDE} rows and columns`;
    const stray = [...rows.join("")].find((sign) => !SIGNS.includes(sign));
    if (stray) return `“${stray}” is not a cell: use 0 to 8, H, F, S, M, ? or ~`;
    const odd = rows.findIndex((row) => row.length !== rows[0].length);
    return odd < 0 ? undefined : `row ${odd + 1} has ${rows[odd].length} cells, and the first has ${rows[0].length}`;
  }

  /**
   * @param {string[]} rows
   * @param {boolean} isDark
   * @param {string | null} alt
   */
  function drawBoard(rows, isDark, alt) {
    const [width, height] = [rows[0].length, rows.length];
    const spoken = rows.map((row) => [...row].map((sign) => SPOKEN[sign] ?? sign).join(" ")).join(", ");
    const size = { width: width * CELL_PIXELS, height: height * CELL_PIXELS };
    const board = svg("svg", { role: "img", "aria-label": alt ?? spoken, viewBox: `0 0 ${width} ${height}`, ...size });
    rows.forEach((row, y) => {
      [...row].forEach((sign, x) => {
        const viewBox = `${SIGNS.indexOf(sign) * PITCH} ${isDark ? PITCH : 0} ${CELL + 1} ${CELL + 1}`;
        const cell = board.appendChild(svg("svg", { x, y, width: 1.01, height: 1.01, viewBox, "aria-hidden": "true" }));
        cell.append(svg("image", { href: CELLS, width: SIGNS.length * PITCH, height: 2 * PITCH }));
      });
    });
    return board;
  }

  class DemineurDiagram extends HTMLElement {
    static observedAttributes = ["position", "cut", "theme", "alt"];
    #board = document.createElement("div");
    #controls = Object.assign(document.createElement("div"), { className: "controls" });
    #back = document.createElement("button");
    #count = document.createElement("span");
    #next = document.createElement("button");
    #announcer = document.createElement("output");
    #step = 0;

    constructor() {
      super();
      const [shadow, slot] = [this.attachShadow({ mode: "open" }), document.createElement("slot")];
      shadow.adoptedStyleSheets = [styles];
      shadow.append(this.#board, slot, this.#controls);
      this.#controls.hidden = true;
      this.#controls.append(this.#back, this.#count, this.#next, this.#announcer);
      slot.addEventListener("slotchange", () => this.#show(this.#step));
      this.#back.addEventListener("click", () => this.#go(-1));
      this.#next.addEventListener("click", () => this.#go(1));
    }

    attributeChangedCallback() {
      const text = (this.getAttribute("position") ?? "").trim().toUpperCase();
      const lines = /[/\n]/.test(text) || /^\S(\s\S)*$/.test(text) ? text.split(/[/\n]/) : text.split(/\s+/);
      // As in any position, a dot is an empty cell beside an H, and a covered one without.
      const rows = lines.map((line) => line.replace(/\s/g, "").replaceAll(".", /[HSM]/.test(text) ? "0" : "H")).filter(Boolean);
      if (!rows.length) return this.#board.replaceChildren();
      const cut = (this.getAttribute("cut") ?? "").toLowerCase().split(/[\s,]+/).filter(Boolean);
      const fault = faultOf(rows, cut);
      if (fault) return this.#board.replaceChildren(`Démineur cannot draw this diagram: ${fault}.`);
      const board = drawBoard(rows, this.getAttribute("theme") === "dark", this.getAttribute("alt"));
      for (const side of SIDES) if (cut.includes(side) || cut.includes("all")) board.style.setProperty(`border-${side}`, "5px dashed #8fb0a0");
      this.#board.replaceChildren(board);
    }

    /** @param {number} by */
    #go(by) {
      const figure = this.#show(this.#step + by);
      // A picture's alt text tells the step with its places, where a caption only points.
      this.#announcer.textContent = `${this.#count.textContent}. ${figure.querySelector("img")?.alt || figure.textContent}`;
    }

    /** @param {number} step */
    #show(step) {
      const figures = /** @type {HTMLElement[]} */ ([...this.querySelectorAll(":scope > figure")]);
      this.#step = Math.max(Math.min(step, figures.length - 1), 0);
      this.#controls.hidden = figures.length < 2;
      if (figures.length > 1) figures.forEach((figure, index) => (figure.dataset.step = index === this.#step ? "shown" : "hidden"));
      this.#count.textContent = `${this.#step + 1}/${figures.length}`;
      this.#back.textContent = this.getAttribute("back") ?? "Back";
      this.#next.textContent = this.getAttribute("next") ?? "Next";
      this.#back.setAttribute("aria-disabled", String(!this.#step));
      this.#next.setAttribute("aria-disabled", String(this.#step === figures.length - 1));
      return figures[this.#step];
    }
  }

  if (!customElements.get("demineur-diagram")) customElements.define("demineur-diagram", DemineurDiagram);
})();
