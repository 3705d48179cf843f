// Puts the page into its language and text size before it first paints. It is in ES5, and in one
// script with support.js, since a browser that is too old is told so in its language.
(function () {
  "use strict";

  var root = document.documentElement;
  var spoken = JSON.parse(document.getElementById("spoken").textContent);
  var isOurs = function (language) { return Object.keys(spoken).indexOf(language) >= 0; };
  var liked = (navigator.languages || [navigator.language]).map(function (tag) {
    return String(tag).toLowerCase().split("-")[0];
  });
  var painted = "en";

  var cluegiver = (window.cluegiver = {
    // The browser's choice, whatever is stored.
    language: liked.filter(isOurs)[0] || "en",
    isBoard: location.search === "?board",

    // A document's field, if it is stored and readable. Python reports any damage.
    stored: function (key, field) {
      try {
        return JSON.parse(localStorage.getItem("cluegiver:" + key))[field];
      } catch (error) {
        return undefined;
      }
    },

    text: function (name) { return spoken[root.lang].texts[name]; },

    // Only until Python draws.
    paint: function () {
      var parts = spoken[root.lang].parts;
      Object.keys(root.lang === painted ? {} : parts).forEach(function (id) {
        var element = document.getElementById(id); // The page may have been cut off.
        if (element) element.innerHTML = parts[id];
      });
      painted = root.lang;
      if (cluegiver.isBoard) {
        document.getElementById("app").innerHTML = document.getElementById("loading").outerHTML;
      }
      document.querySelector("meta[name=description]").content = cluegiver.text("description");
      root.removeAttribute("data-unpainted");
    }
  });

  var language = cluegiver.stored("settings", "language");
  var size = cluegiver.stored("settings", "text-size");
  root.lang = isOurs(language) ? language : cluegiver.language;
  if (size >= 50 && size <= 200) root.style.setProperty("--text-size", size / 100);
  if (cluegiver.isBoard) root.setAttribute("data-screen", "board");
  if (cluegiver.isBoard || root.lang !== painted) {
    root.setAttribute("data-unpainted", "");
    // This comes as the parser ends. DOMContentLoaded would wait for the deferred scripts.
    document.addEventListener("readystatechange", function parsed() {
      document.removeEventListener("readystatechange", parsed);
      cluegiver.paint();
    });
  }
})();
