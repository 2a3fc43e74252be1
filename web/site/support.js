// Tells a browser that cannot run the engine so. It is no module, and in old syntax, so that such a browser runs it.
(function () {
  // A module whose one function makes a vector of zeros.
  var SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];
  var hasEngine = typeof WebAssembly === "object" && WebAssembly.validate(new Uint8Array(SIMD));
  if (!hasEngine || !("Worker" in window) || !("HTMLDialogElement" in window)) {
    document.documentElement.className = "unsupported";
  }
})();
