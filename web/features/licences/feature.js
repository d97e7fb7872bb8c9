/** @type {import("../registry.js").Feature} */
export default {
  entries: () => [
    {
      label: "Licences",
      icon: "note",
      place: "menu",
      order: 295,
      run: () => window.open("./licences.txt"),
    },
  ],
};
