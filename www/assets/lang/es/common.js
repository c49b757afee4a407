// Spanish for what all pages share.

import { grammar } from "../grammar.js";

export const spanish = grammar("es");
const { number, percent, or } = spanish;

/** @type {Record<string, string | undefined>} The names that refusals give to what was typed. */
const fields = {
  matches: "cerillas",
  games: "partidas",
  copies: "copias",
  "games each": "partidas por copia",
  seed: "semilla",
  beads: "bolitas al empezar",
  reward: "premio",
  penalty: "castigo",
  rate: "rapidez al aprender",
  explore: "pruebas al azar",
};

/** @type {import("../en/common.js").CommonWords} */
export const common = {
  number,
  percent,

  frame: {
    pages: "Páginas",
    matches: "Cerillas",
    pegs: "Solitario",
    lesson: "Lección",
    language: "Idioma",
    matchGame: "El juego de las cerillas",
    pegGame: "El solitario",
    matchCredits:
      "Este juego es un tipo sencillo de Nim, y hay juegos así desde hace siglos. Aprender de victorias y derrotas se llama aprendizaje por refuerzo. La máquina MENACE de Donald Michie lo hacía con cajas de cerillas y bolitas, y Martin Gardner explicó en 1962 cómo construir una así.",
    pegCredits:
      "Ernest Bergholt encontró la solución de 18 jugadas en 1912, y John Beasley demostró en 1964 que no hay otra más corta. Las funciones pagoda se deben a John Conway y sus colegas. George Bell ha descrito cómo un ordenador resuelve el juego y cuenta sus soluciones.",
    loading: "Cargando…",
    yourData: "Tus datos",
  },
  loading: {
    notLoaded: "No se ha podido cargar la página. Comprueba tu conexión.",
    damaged:
      "No se ha podido cargar el juego. Puede que el navegador sea muy antiguo o que la descarga esté dañada.",
    slow: "La carga está tardando demasiado. Comprueba tu conexión.",
    noWasm: "Esta página necesita WebAssembly. Actívalo o usa un navegador más nuevo.",
  },
  unknownLanguage: (code) =>
    `Este enlace pide el idioma «${code.slice(0, 30)}», que no está disponible.`,

  tabList: "Más cosas que hacer",
  close: "Cerrar",
  cancel: "Cancelar",
  stop: "Parar",
  tryAgain: "Volver a intentarlo",
  moreOptions: "Más opciones",
  copyLink: "Copiar el enlace",
  copied: "Copiado.",
  notCopied: "Este navegador no ha querido copiarlo. Aquí lo tienes para copiarlo a mano:",
  tabNotLoaded: "No se ha podido cargar esta pestaña. Comprueba tu conexión.",
  workerFailure: {
    "not-loaded":
      "No se ha podido cargar esta parte del sitio. Comprueba tu conexión o recarga la página: tu partida se conserva.",
    "broke-off":
      "El trabajo se ha interrumpido, seguramente por falta de memoria. Tu partida sigue igual.",
  },
  crashed: "Algo ha fallado en esta página. Recárgala para seguir con tu partida.",
  reload: "Recargar",
  notSaving: {
    blocked: "Sin guardar: el navegador bloquea los datos",
    full: "Sin guardar: el almacenamiento está lleno",
    damaged: "Sin guardar: hay datos dañados",
    newer: "Sin guardar: hay datos de una versión más nueva",
  },
  mayBeCleared:
    "Este navegador puede borrar lo que se guarda aquí, y Safari lo hace tras una semana sin visitas, así que exporta lo que quieras conservar.",
  badCount: (name, value, least, most) =>
    `«${value}» no vale para «${fields[name] ?? name}»: tiene que ser un número entero de ${number(least)} a ${number(most)}.`,
  badChoice: (name, value, choices) =>
    `«${value}» no vale para «${name}»: tiene que ser ${or(choices)}.`,
};
