// Spanish for the lesson's steps, which the overview and the slides both show.

/** @type {typeof import("../en/lesson-steps.js").words} */
export const words = {
  lesson: {
    predict: "Predice:",
    discuss: "Para debatir:",
    reveal: "Ver la respuesta",
    pictures: {
      pairs: "Dos alumnos con diez cerillas entre ellos",
      beat: "El ordenador junto a diez cerillas, con una fila de ceros debajo",
      again: "Falta una cerilla, y el ordenador piensa qué hacer",
      lose: "Las cuatro partidas del ordenador: perdida, ganada, ganada, perdida",
      teacher: "El ordenador ante un maestro que es un dado",
      explore: "Los puntos tras el mal maestro: barras altas en 1, 4, 6 y 8, y -1 en el 7",
      luck: "Un dado enseña a toda una clase de ordenadores",
      whatIf: "Un balancín con una victoria en un extremo y tres derrotas en el otro",
      talk: "Un alumno pregunta al ordenador, junto a un vídeo y una solicitud",
      terms: "El ordenador bajo una medalla, un poste indicador y una brújula",
    },
    terms: {
      reward: {
        name: "Recompensa:",
        meaning: "lo que le dice a la máquina si lo ha hecho bien o mal.",
      },
      policy: { name: "Estrategia:", meaning: "su manera de elegir una jugada." },
      exploration: {
        name: "Exploración:",
        meaning: "probar algo que no parece lo mejor, para ver qué pasa.",
      },
    },
    steps: {
      pairs: {
        title: "Juega con tu pareja",
        setting: "Hay diez cerillas. Por turnos, se quitan 1 o 2. Quien quita la última pierde.",
        predict: "¿Es mejor empezar o jugar en segundo lugar?",
        check: "Juega cuatro partidas. Cambia cada vez quién es el jugador 1, que empieza.",
        answer:
          "En segundo lugar. Quien juega segundo y conoce el truco puede ganar todas las partidas.",
      },
      beat: {
        title: "Gana al ordenador",
        setting:
          "El ordenador no conoce el truco. Tiene unos puntos para cada montón que puede dejar, y todos empiezan en 0.",
        predict: "¿Qué debería hacer con sus puntos después de perder?",
        check: "Quita 1, 2, 1 y 2, y fíjate en las barras.",
        answer: "Resta un punto a cada montón que dejó. Así que 8, 5 y 3 valen ahora -1.",
      },
      again: {
        title: "Inténtalo otra vez",
        setting: "La última vez quitaste 1, y el ordenador quitó 1 y dejó 8.",
        predict: "Vuelves a empezar quitando 1. ¿Qué hará?",
        check: "Quita 1 y lee su razón.",
        answer: "Quita 2 y deja 7, porque el 7 sigue valiendo 0 y el 8 vale -1.",
      },
      lose: {
        title: "Cuatro partidas después",
        setting: "El ordenador ya ha jugado cuatro partidas y ha perdido dos.",
        predict: "¿Aún puedes ganarle? ¿Qué montones dejará?",
        check: "Dice que nadie puede ganarle. Compruébalo cuantas veces quieras.",
        answer:
          "Ya nadie puede ganarle. Deja 7, 4 y 1, y ese es el truco. Nadie se lo dijo: solo contó victorias y derrotas.",
      },
      teacher: {
        title: "Un mal maestro",
        setting:
          "Una tabla de puntos nueva practica 1000 partidas contra un maestro que juega al azar. Gana 801.",
        predict: "¿Cuántas veces ganaría a un jugador perfecto?",
        check:
          "Mira cómo practica, junto a una tabla con un maestro perfecto. ¿Qué pasa con 6, 7 y 8?",
        answer:
          "Nunca: su probabilidad es del 0 %. Deja 8 o 6 cuando debería dejar 7. El maestro casi nunca castigaba esa costumbre, así que ganó puntos. Unos buenos resultados pueden esconder un mal juego.",
      },
      explore: {
        title: "El montón que nunca prueba",
        setting:
          "Esa tabla abandonó pronto el montón 7. Una nueva practica 1000 partidas con el mismo maestro, pero hace al azar una de cada diez jugadas.",
        predict: "¿Esas jugadas al azar la harán mejor o peor?",
        check: "Mira cómo practican las dos tablas, sin perder de vista el 7.",
        answer:
          "Mejor: nadie puede ganarle. La primera tabla nunca volvió a probar el 7, así que se quedó en -1. El azar le dio otra oportunidad, y ahora el 7 vale 858. Eso se llama exploración.",
      },
      luck: {
        title: "¿Fue mala suerte?",
        setting:
          "Ahora 1000 tablas de puntos nuevas juegan 500 partidas cada una contra el maestro al azar.",
        predict: "¿Cuántas acaban siendo invencibles? ¿Y con un maestro perfecto?",
        check: "Sigue la línea de cada maestro. ¿Dónde termina?",
        answer:
          "Con el maestro al azar, el 72 % es invencible, y el resto aún puede perder. Con el maestro perfecto, todas son invencibles. Lo que aprende una máquina depende de quién le enseña.",
      },
      whatIf: {
        title: "¿Y si perder cuesta más?",
        setting:
          "Aquí una derrota cuenta el triple que una victoria. El maestro vuelve a jugar al azar.",
        predict: "¿Quedarán más tablas con malas costumbres, o menos?",
        check: "Compara las dos líneas. ¿Cuál termina más arriba?",
        answer:
          "Muchas menos: el 97 % es invencible, frente al 72 %. Una mala jugada que suele salir bien ya no compensa.",
      },
      talk: {
        title: "Vamos a hablarlo",
        setting:
          "Las máquinas que eligen vídeos o clasifican solicitudes de empleo también aprenden de ejemplos.",
        predict:
          "¿Entiende el juego la tabla de puntos? ¿Quién enseña a esas otras máquinas, y cómo comprobarías lo que han aprendido?",
        check:
          "Ponla a prueba con 21 cerillas. ¿Quién descubre antes el truco nuevo, tú o la tabla?",
        answer:
          "Con 21 cerillas vuelve a empezar de cero, mientras que tú puedes deducir el truco: deja 19, 16, 13 y así. Otras máquinas aprenden de lo que hizo la gente, errores incluidos. Para comprobar una, dale los casos difíciles que su maestro nunca le puso.",
      },
      terms: {
        title: "Tres palabras para recordar",
        setting: "Aprender de victorias y derrotas se llama aprendizaje por refuerzo.",
        predict: "¿Dónde has visto hoy cada una? Dilo con tus palabras.",
        check: "",
        answer:
          "La recompensa era un punto más por ganar y uno menos por perder. La estrategia era dejar el montón con más puntos, que acabó siendo «deja 7, 4 y 1». La exploración era la jugada al azar que dio otra oportunidad al 7.",
      },
    },
  },
};
