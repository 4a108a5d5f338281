/**
 * The build puts this just before its Content-Security-Policy.
 *
 * In a sandboxed iframe, WebKit matches nothing against 'self', and a policy cannot be widened
 * once it is read. So there the same policy is written with the origin spelled out, followed
 * by the start of a comment that hides the original.
 */
if (origin === "null") {
  const policy = /** @type {HTMLElement} */ (document.currentScript).dataset.policy ?? "";
  const spelledOut = policy.replaceAll("'self'", `${location.protocol}//${location.host}`);
  document.write(`<meta http-equiv=Content-Security-Policy content="${spelledOut}">\x3c!--`);
}
