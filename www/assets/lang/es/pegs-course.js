// Spanish for the course on the English centre game.

/** @type {typeof import("../en/pegs-course.js").words} */
export const words = {
  courseIdea:
    "No hace falta recordar 31 saltos, solo cuatro paquetes. Cada uno retira un bloque de fichas y deja el resto como estaba. Una ficha de fuera del bloque, la ayudante, salta y luego vuelve.",
  packageNames: {
    line: "La línea",
    block: "El bloque",
    "side-block": "El bloque de lado",
    ell: "La L",
    "last-jump": "El último salto",
  },
  packageIdeas: {
    line: "La ayudante salta sobre un extremo de la línea. La ficha del fondo llena el hueco, y la ayudante vuelve saltando sobre ella.",
    block:
      "Una ficha de la esquina sale, y la ayudante entra saltando sobre ella. La otra esquina da la vuelta, y la ayudante sale sobre las dos últimas.",
    "side-block":
      "Tres saltos juntan el bloque en un extremo. Luego la ayudante cruza, una ficha vuelve a llenar el hueco y la ayudante regresa.",
    ell: "La ayudante salta sobre el lado largo. Cuatro saltos traen otra ficha a ese hueco, y la ayudante vuelve a casa saltando sobre ella.",
  },
  nextPackage: "Siguiente paquete",
  wholeGame: "La partida entera",
  playStages: "Jugarla por etapas",
  stageCaption: (place, name) => `${place}. ${name}`,
  clearTheBlock: "Retira las fichas rodeadas, y devuelve la ayudante a su anillo.",
  makeLastJump: "Salta al centro.",
  astray: "Estas fichas ya no se pueden retirar limpiamente. Vuelve atrás, o empieza de nuevo.",
  stageAgain: "Repetir esta etapa",
  packageCleared: "Todo retirado, y la ayudante ha vuelto a casa.",
  courseWon: {
    headline: "¡Esa es la partida entera!",
    text: "Queda una ficha, justo en el centro. ¿Puedes hacerlo sin los contornos?",
  },
  tryAlone: "Probar sin ayuda",
};
