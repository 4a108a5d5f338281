/** The two functions that we use of the decoder, so that the build can leave out the rest. */

export { default as start, decompress } from "brotli-dec-wasm/web";
