/** `<demineur-game>`: the embedded game in a frame that fits it. See docs/hosting.md. */

(() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const site = new URL("../", script.src);
  const PARAMETERS = ["board", "mode", "lang", "theme"];
  const BEGINNER_HEIGHT = 497;
  const MAX_HEIGHT = 4000;

  class DemineurGame extends HTMLElement {
    static observedAttributes = [...PARAMETERS, "link"];
    #frame = document.createElement("iframe");

    /** @param {MessageEvent} event */
    #receive = ({ source, origin, data }) => {
      // A sandboxed host gives its frames no origin. The window itself still tells them apart.
      const isOurs = source === this.#frame.contentWindow && [site.origin, "null"].includes(origin);
      if (!isOurs || data?.demineur !== 1) return;
      if (data.type === "size" && data.height > 0) {
        this.#frame.style.height = `${Math.min(data.height, MAX_HEIGHT)}px`;
      } else if (data.type === "end") {
        const { result, seconds, board, mode, assisted } = data;
        const detail = { result, seconds, board, mode, assisted };
        this.dispatchEvent(new CustomEvent("demineur-end", { detail, bubbles: true, composed: true }));
      }
    };

    connectedCallback() {
      addEventListener("message", this.#receive);
      this.#frame.title = this.title || "Démineur";
      this.#frame.style.cssText = `display:block;width:100%;height:${BEGINNER_HEIGHT}px;border:0`;
      this.style.display ||= "block";
      this.#point();
      this.replaceChildren(this.#frame);
    }

    disconnectedCallback() {
      removeEventListener("message", this.#receive);
    }

    attributeChangedCallback() {
      if (this.#frame.isConnected) this.#point();
    }

    #point() {
      const url = new URL("?embed=1", site);
      for (const name of PARAMETERS) {
        const value = this.getAttribute(name);
        if (value) url.searchParams.set(name, value);
      }
      url.hash = this.getAttribute("link")?.split("#").pop() ?? "";
      if (this.#frame.src !== url.href) this.#frame.src = url.href;
    }
  }

  if (!customElements.get("demineur-game")) customElements.define("demineur-game", DemineurGame);
})();
