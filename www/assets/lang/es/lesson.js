// The lesson, in Spanish.

import { common, spanish } from "./common.js";

/** @type {typeof import("../en/lesson.js").words} */
export const words = {
  ...common,
  title: "Matchwits: una lección sobre el aprendizaje por refuerzo",
  description:
    "Jugar, predecir y comprobar: 45 minutos sobre el aprendizaje por refuerzo, con recompensa, estrategia, exploración y fichas para imprimir.",

  heading: "¿Cómo aprende una máquina?",
  standfirst:
    "Una lección sobre el aprendizaje por refuerzo: 45 minutos, a partir de 11 años, con un proyector o un dispositivo por pareja.",
  howToUse:
    "Cada diapositiva pide una predicción, te deja probarla y después muestra la respuesta. Las flechas del teclado avanzan y retroceden. Lo que el dispositivo tiene guardado no se toca.",
  print: {
    worksheet: "Imprimir la ficha",
    answers: "Imprimir las soluciones",
    machine: "Imprimir la máquina de vasos",
    task: "Imprimir la tarea",
  },
  minutes: (count) => `${count} min`,
  tryIt: "Pruébalo:",

  scoresAre: (scores) =>
    `Los puntos de los montones del 1 al 9 son ${spanish.and(scores.map(spanish.signed))}.`,

  task: {
    heading: "Ampliación: prográmalo tú",
    goal: "Escribe el juego de las diez cerillas con un ordenador que aprende, en el lenguaje que quieras.",
    rules: [
      "Hay diez cerillas y empieza la persona. En cada turno se quitan 1 o 2. Quien quita la última pierde.",
      "El ordenador tiene puntos para cada montón del 1 al 9, que empiezan en 0. Deja el montón con más puntos y nunca quita la última cerilla por gusto. Resuelve los empates como quieras.",
      "Al terminar una partida, cada montón que dejó suma un punto si ganó y pierde uno si perdió. Después ofrece otra partida.",
      "Tras cada jugada, escribe en cifras cuántas cerillas quedan, con la frase que quieras. Tras cada partida, escribe los nueve valores en una línea.",
    ],
    check: "¿Está bien? Juega unas partidas y pega lo que ha escrito en «Prográmalo».",
    open: "Abrir «Prográmalo»",
  },

  names: "Nombres:",
  myPrediction: "Predecimos:",
  whatHappened: "Lo que pasó:",
  answersHeading: "¿Cómo aprende una máquina? Soluciones",
  machine: {
    heading: "Construye una máquina que aprende, con vasos y fichas",
    needs:
      "Necesitas diez cerillas o lápices, ocho vasos y dos tipos de fichas iguales al tacto, unas 60 de cada uno. Recorta estas etiquetas, pon una en cada vaso y llena los vasos como indican.",
    take: (count) => `quitar ${count}`,
    rules: [
      "Coloca diez cerillas. Empieza una persona. Por turnos, se quitan 1 o 2. Quien quita la última pierde.",
      "En el turno de la máquina, busca el vaso con el número de cerillas que quedan y saca una ficha sin mirar. Haz esa jugada y deja la ficha junto a su vaso.",
      "Si la máquina gana, devuelve cada ficha a su vaso, con tres más del mismo tipo.",
      "Si la máquina pierde, retira esas fichas. Si un vaso se queda vacío, llénalo como al principio.",
      "Apunta quién ha ganado y juega otra vez.",
    ],
    game: "Partida",
    winner: "¿Quién ganó?",
    question: "Vacía los vasos. ¿Qué jugada prefiere ahora cada uno, y qué montón deja?",
  },
  startSlides: "Empezar las diapositivas",
  openSlide: "Abrir esta diapositiva",
  shortTalk: "Charla de diez minutos",
  shortTalkIs: (steps) =>
    `¿Poco tiempo? Muestra solo los pasos ${spanish.and(steps)}, y juega cada uno una vez ante toda la clase.`,
};
