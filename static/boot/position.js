/** Reads a position just well enough to draw it before Python does. Python has the last word. */

/** @type {[RegExp, string][]} As in `game/formats/pasted/spelling.py`. */
const SPELLINGS = [
  [/[\s,;|`"\\\ufe0f\ufe0e\u20e3\u200b\u200d]/gu, ""],
  [/^>+/, ""],
  [/[🟦🟩🟫🔲■?ixu•#]/gu, "h"],
  [/[⬜◻□❓❔⬛▫·_–-]/gu, "."],
  [/[🚩⛳❌💣💥o*!m]/gu, "f"],
  [/〰/gu, "~"],
];

/**
 * @param {string} text
 * @returns {{code: string, signs: string, total: string | undefined} | undefined}
 */
export function readPosition(text) {
  let lines = text.slice(0, 200_000).trim().toLowerCase().split(/[/\r\n]+/);
  if (lines.length === 1 && /^(\S{3,})( +\S{3,})+$/.test(lines[0])) lines = lines[0].split(/ +/);
  // A table may have labels, rules and blank cells, which are left to Python.
  if (lines.some((line) => /[+\t\u2500-\u257f]|[|,;] *[|,;]|\|.*--/.test(line))) return;
  const size = lines.length > 1 && /^(\d+)[x×]\d+(?:[x×](\d+))?$/.exec(lines[0].trim());
  // `1x1` may as well be a row.
  const header = size && (lines[0].length !== lines[1].length || Number(size[1]) === lines[1].length) && size;
  const spelled = lines.slice(header ? 1 : 0).map((line) => SPELLINGS.reduce((row, [signs, sign]) => row.replace(signs, sign), line));
  const rows = spelled.filter((row) => /^[0-8hf.~]+$/.test(row));
  // A line as long as the rows is one of them, with a sign that is not known.
  if (!rows.length || spelled.some((line) => rows.includes(line) !== (line.length === rows[0].length && !line.includes(":")))) return;
  const cells = rows.join("");
  const signs = cells.replaceAll(".", cells.includes("h") ? "0" : ".").replaceAll("h", ".").toUpperCase();
  const total = (header ? header[2] : undefined) ?? /mines\s*[:=]\s*(\d+)/i.exec(text)?.[1];
  return { code: `${rows[0].length}x${rows.length}`, signs, total };
}
