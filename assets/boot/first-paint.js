// Puts the page into its language and text size before it first paints. It is in ES5, and in one
// script with browser-check.js, so that an old browser is warned in its language.
(function () {
  "use strict";

  var root = document.documentElement;
  var translations = JSON.parse(document.getElementById("translations").textContent);
  var isTranslated = function (code) { return Object.keys(translations).indexOf(code) >= 0; };
  var preferred = (navigator.languages || [navigator.language]).map(function (tag) {
    return String(tag).toLowerCase().split("-")[0];
  });
  var painted = "en";
  // These pages show only the progress bar until Python has drawn them.
  var isBoard = location.search === "?board";
  var ownScreen = isBoard ? "board" : location.hash.indexOf("#cards=") === 0 ? "cards" : "";

  var cluegiver = (window.cluegiver = {
    // The browser's choice, whatever is stored.
    language: preferred.filter(isTranslated)[0] || "en",
    isBoard: isBoard,

    // A document's field, if it is stored and readable. Python reports any damage.
    stored: function (key, field) {
      try {
        return JSON.parse(localStorage.getItem("cluegiver:" + key))[field];
      } catch (error) {
        return undefined;
      }
    },

    text: function (name) { return translations[root.lang].texts[name]; },

    // Fills the page in the current language. Not to be called once Python has drawn.
    paint: function () {
      var parts = translations[root.lang].parts;
      Object.keys(root.lang === painted ? {} : parts).forEach(function (id) {
        var element = document.getElementById(id); // The page may have been cut off.
        if (element) element.innerHTML = parts[id];
      });
      painted = root.lang;
      if (ownScreen) {
        document.getElementById("app").innerHTML = document.getElementById("loading").outerHTML;
      }
      document.querySelector("meta[name=description]").content = cluegiver.text("description");
      root.removeAttribute("data-unpainted");
    }
  });

  var language = cluegiver.stored("settings", "language");
  var size = cluegiver.stored("settings", "text-size");
  root.lang = isTranslated(language) ? language : cluegiver.language;
  if (size >= 50 && size <= 200) root.style.setProperty("--text-size", size / 100);
  if (ownScreen) root.setAttribute("data-screen", ownScreen);
  if (ownScreen || root.lang !== painted) {
    root.setAttribute("data-unpainted", "");
    // This comes as the parser ends. DOMContentLoaded would wait for the deferred scripts.
    document.addEventListener("readystatechange", function parsed() {
      document.removeEventListener("readystatechange", parsed);
      cluegiver.paint();
    });
  }
})();
