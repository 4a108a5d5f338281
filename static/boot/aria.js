/** Firefox before 119 has no property for an ARIA attribute, and both sides of the bridge set them so. */

const NAMES = ["role", "ariaLabel", "ariaPressed", "ariaCurrent", "ariaExpanded", "ariaDisabled", "ariaValueText"];
const INDEXES = ["ariaRowIndex", "ariaColIndex", "ariaRowCount", "ariaColCount"];

for (const name of [...NAMES, ...INDEXES].filter((one) => !(one in Element.prototype))) {
  const attribute = name.toLowerCase().replace("aria", "aria-");
  Object.defineProperty(Element.prototype, name, {
    get() {
      return this.getAttribute(attribute);
    },
    set(value) {
      if (value === null || value === undefined) this.removeAttribute(attribute);
      else this.setAttribute(attribute, value);
    },
  });
}
