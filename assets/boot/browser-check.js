// Marks the page if the browser is too old. This is a separate script in ES5, as such a browser
// may not be able to parse the rest.
(function () {
  "use strict";

  function throws(attempt) {
    try {
      attempt();
      return false;
    } catch (error) {
      return true;
    }
  }

  // Each of the last three came with the oldest release that Pyodide supports.
  var supported =
    typeof WebAssembly === "object" &&
    !throws(function () { new RegExp("(?<=a)"); }) && // Safari 16.4
    throws(function () { new FormData(document.createElement("form"), "no button"); }) && // Chrome 112
    "inert" in HTMLElement.prototype; // Firefox 112

  if (!supported) document.documentElement.setAttribute("data-unsupported", "");
})();
