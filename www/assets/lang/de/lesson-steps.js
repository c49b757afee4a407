// German for the lesson's steps, which the match page shows too.

/** @type {typeof import("../en/lesson-steps.js").words} */
export const words = {
  lesson: {
    predict: "Vermutet:",
    tryIt: "Probiert es:",
    reveal: "Lösung zeigen",
    next: "Nächster Schritt",
    stepOf: (place, count) => `Schritt ${place} von ${count}`,
    steps: {
      pairs: {
        title: "Spielt gegeneinander",
        setting:
          "Es gibt zehn Hölzchen. Nehmt abwechselnd 1 oder 2. Wer das letzte nimmt, verliert.",
        predict: "Ist es besser, anzufangen oder als Zweiter zu ziehen?",
        check: "Spielt vier Spiele und fangt abwechselnd an.",
        answer:
          "Als Zweiter. Wer als Zweiter zieht und den Trick kennt, kann jedes Spiel gewinnen.",
      },
      beat: {
        title: "Schlagt den Computer",
        setting:
          "Der Computer kennt den Trick nicht. Er hat Punkte für jeden Haufen, den er übrig lassen kann, und alle beginnen bei 0.",
        predict: "Was sollte er nach einer Niederlage mit seinen Punkten tun?",
        check: "Nehmt 1, 2, 1 und 2 und achtet auf die Balken.",
        answer:
          "Er zieht jedem Haufen, den er übrig gelassen hat, einen Punkt ab. 8, 5 und 3 stehen jetzt also bei -1.",
      },
      again: {
        title: "Gleich noch einmal",
        setting: "Eben habt ihr 1 genommen, und der Computer hat 1 genommen und 8 übrig gelassen.",
        predict: "Ihr fangt wieder mit 1 an. Was wird er tun?",
        check: "Nehmt 1 und lest seine Begründung.",
        answer: "Er nimmt 2 und lässt 7 übrig, denn die 7 steht noch bei 0 und die 8 bei -1.",
      },
      lose: {
        title: "Vier Spiele später",
        setting: "Der Computer hat jetzt vier Spiele gespielt und zwei verloren.",
        predict: "Könnt ihr ihn noch schlagen? Welche Haufen wird er übrig lassen?",
        check: "Er behauptet, dass ihn niemand schlagen kann. Prüft das, so oft ihr wollt.",
        answer:
          "Jetzt schlägt ihn niemand mehr. Er lässt 7, 4 und 1 übrig, und das ist der Trick. Niemand hat es ihm gesagt: Er hat nur Siege und Niederlagen gezählt.",
      },
      teacher: {
        title: "Ein schlechter Lehrer",
        setting:
          "Eine neue Punktetabelle hat 1.000 Spiele gegen einen Lehrer geübt, der zufällig zieht. Sie hat 801 davon gewonnen.",
        predict: "Wie oft würde sie einen perfekten Spieler schlagen?",
        check:
          "Sucht auf der Karte ihre schlechten Gewohnheiten. Lest dann „Hat er es gelernt?“ unter „Üben“.",
        answer:
          "Nie: Ihre Chance ist 0 %. Sie hat schlechte Gewohnheiten bei 9 und 8. Der Lehrer hat sie selten bestraft, also brachten sie Punkte. Viele Siege können schlechtes Spiel verbergen.",
      },
      explore: {
        title: "Der Haufen, den sie nie probiert",
        setting:
          "Diese Tabelle hat die 7 früh aufgegeben. Eine neue übt 1.000 Spiele mit demselben Lehrer, macht dabei aber jeden zehnten Zug zufällig.",
        predict: "Wird sie durch diese Zufallszüge besser oder schlechter?",
        check: "Seht euch den Balken der 7 an. Versucht dann, sie zu schlagen.",
        answer:
          "Besser: Niemand kann sie schlagen. Die erste Tabelle hat die 7 nie wieder probiert, also blieb sie bei -1. Zufallszüge gaben der 7 eine neue Chance, und jetzt steht sie bei 858. Das nennt man Erkundung.",
      },
      luck: {
        title: "War das nur Pech?",
        setting: "Jetzt spielen 1.000 neue Punktetabellen je 500 Spiele gegen den Zufallslehrer.",
        predict: "Wie viele davon werden unschlagbar? Und mit einem perfekten Lehrer?",
        check:
          "Lest das Ergebnis. Wählt dann unter „Üben“ den perfekten Lehrer und drückt „Vergleichen“.",
        answer:
          "Mit dem Zufallslehrer sind 72 % unschlagbar, der Rest kann noch verlieren. Mit dem perfekten Lehrer sind alle unschlagbar. Was eine Maschine lernt, hängt davon ab, wer es ihr beibringt.",
      },
      whatIf: {
        title: "Und wenn Verlieren mehr kostet?",
        setting:
          "Hier zählt eine Niederlage dreimal so viel wie ein Sieg. Der Lehrer zieht wieder zufällig.",
        predict: "Behalten dann mehr Punktetabellen schlechte Gewohnheiten oder weniger?",
        check:
          "Lest das Ergebnis. Mit „Andere Lerner zeigen“ seht ihr auch die übliche Punktetabelle.",
        answer:
          "Viel weniger: 96 % sind unschlagbar statt 72 %. Ein schlechter Zug, der meistens durchkommt, lohnt sich nicht mehr.",
      },
      talk: {
        title: "Redet darüber",
        setting:
          "Auch Maschinen, die Videos aussuchen oder Bewerbungen sortieren, lernen aus Beispielen.",
        predict:
          "Versteht die Punktetabelle das Spiel? Wer ist der Lehrer dieser anderen Maschinen, und wie würdet ihr prüfen, was sie gelernt haben?",
        check: "",
        answer:
          "Mit 21 Hölzchen fängt die Punktetabelle wieder bei null an, während ihr den neuen Trick herausfinden könnt. Andere Maschinen lernen aus dem, was Menschen getan haben, samt deren Fehlern. Wer eine prüfen will, gibt ihr die schweren Fälle, die ihr Lehrer ihr nie gezeigt hat.",
      },
      terms: {
        title: "Drei Wörter zum Mitnehmen",
        setting: "Aus Siegen und Niederlagen zu lernen heißt bestärkendes Lernen.",
        predict: "Wo ist euch jedes davon heute begegnet? Sagt es mit eigenen Worten.",
        check: "",
        answer:
          "Die Belohnung war ein Punkt für einen Sieg und ein Punkt Abzug für eine Niederlage. Die Strategie war, den Haufen mit den meisten Punkten übrig zu lassen, und daraus wurde „lass 7, 4 und 1 übrig“. Erkundung war der Zufallszug, der der 7 eine neue Chance gab.",
      },
    },
  },
};
