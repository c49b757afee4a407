// German for the lesson's steps, which the overview and the slides both show.

/** @type {typeof import("../en/lesson-steps.js").words} */
export const words = {
  lesson: {
    predict: "Vermutet:",
    discuss: "Besprecht:",
    reveal: "Lösung zeigen",
    pictures: {
      pairs: "Zwei Kinder mit zehn Hölzchen zwischen sich",
      beat: "Der Computer neben zehn Hölzchen, darunter eine Reihe Nullen",
      again: "Ein Hölzchen ist weg, und der Computer überlegt",
      lose: "Die vier Spiele des Computers: verloren, gewonnen, gewonnen, verloren",
      teacher: "Der Computer vor einem Lehrer, der ein Würfel ist",
      explore: "Die Punkte nach dem schlechten Lehrer: hohe Balken bei 1, 4, 6 und 8, und -1 bei 7",
      luck: "Ein Würfel unterrichtet eine ganze Klasse von Computern",
      whatIf: "Eine Wippe mit einem Sieg an einem Ende und drei Niederlagen am anderen",
      talk: "Ein Kind befragt den Computer, daneben ein Video und eine Bewerbung",
      terms: "Der Computer unter einer Medaille, einem Wegweiser und einem Kompass",
    },
    terms: {
      reward: {
        name: "Belohnung:",
        meaning: "was der Maschine sagt, ob sie gut oder schlecht war.",
      },
      policy: { name: "Strategie:", meaning: "ihre Art, einen Zug zu wählen." },
      exploration: {
        name: "Erkundung:",
        meaning: "etwas probieren, das nicht am besten aussieht, um dazuzulernen.",
      },
    },
    steps: {
      pairs: {
        title: "Spielt gegeneinander",
        setting:
          "Es gibt zehn Hölzchen. Nehmt abwechselnd 1 oder 2. Wer das letzte nimmt, verliert.",
        predict: "Ist es besser, anzufangen oder als Zweiter zu ziehen?",
        check: "Spielt vier Spiele. Seid abwechselnd Person 1, die anfängt.",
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
          "Eine neue Punktetabelle übt 1.000 Spiele gegen einen Lehrer, der zufällig zieht. Sie gewinnt 801 davon.",
        predict: "Wie oft würde sie einen perfekten Spieler schlagen?",
        check:
          "Seht ihr beim Üben zu, neben einer Tabelle mit perfektem Lehrer. Was passiert mit 6, 7 und 8?",
        answer:
          "Nie: Ihre Chance ist 0 %. Sie lässt 8 oder 6 übrig statt 7. Der Lehrer hat diese Gewohnheit selten bestraft, also brachte sie Punkte. Viele Siege können schlechtes Spiel verbergen.",
      },
      explore: {
        title: "Der Haufen, den sie nie probiert",
        setting:
          "Diese Tabelle hat die 7 früh aufgegeben. Eine neue übt 1.000 Spiele mit demselben Lehrer, macht dabei aber jeden zehnten Zug zufällig.",
        predict: "Wird sie durch diese Zufallszüge besser oder schlechter?",
        check: "Seht beiden Tabellen beim Üben zu und behaltet die 7 im Auge.",
        answer:
          "Besser: Niemand kann sie schlagen. Die erste Tabelle hat die 7 nie wieder probiert, also blieb sie bei -1. Zufallszüge gaben der 7 eine neue Chance, und jetzt steht sie bei 858. Das nennt man Erkundung.",
      },
      luck: {
        title: "War das nur Pech?",
        setting: "Jetzt spielen 1.000 neue Punktetabellen je 500 Spiele gegen den Zufallslehrer.",
        predict: "Wie viele davon werden unschlagbar? Und mit einem perfekten Lehrer?",
        check: "Folgt der Linie jedes Lehrers. Wo endet sie?",
        answer:
          "Mit dem Zufallslehrer sind 72 % unschlagbar, der Rest kann noch verlieren. Mit dem perfekten Lehrer sind alle unschlagbar. Was eine Maschine lernt, hängt davon ab, wer es ihr beibringt.",
      },
      whatIf: {
        title: "Und wenn Verlieren mehr kostet?",
        setting:
          "Hier zählt eine Niederlage dreimal so viel wie ein Sieg. Der Lehrer zieht wieder zufällig.",
        predict: "Behalten dann mehr Punktetabellen schlechte Gewohnheiten oder weniger?",
        check: "Vergleicht die beiden Linien. Welche endet höher?",
        answer:
          "Viel weniger: 97 % sind unschlagbar statt 72 %. Ein schlechter Zug, der meistens durchkommt, lohnt sich nicht mehr.",
      },
      talk: {
        title: "Redet darüber",
        setting:
          "Auch Maschinen, die Videos aussuchen oder Bewerbungen sortieren, lernen aus Beispielen.",
        predict:
          "Versteht die Punktetabelle das Spiel? Wer ist der Lehrer dieser anderen Maschinen, und wie würdet ihr prüfen, was sie gelernt haben?",
        check:
          "Prüft sie mit 21 Hölzchen. Wer findet den neuen Trick zuerst, ihr oder die Tabelle?",
        answer:
          "Mit 21 Hölzchen fängt sie wieder bei null an, während ihr den Trick herausfinden könnt: Lasst 19, 16, 13 und so weiter übrig. Andere Maschinen lernen von Menschen, samt deren Fehlern. Wer eine prüfen will, gibt ihr die schweren Fälle, die ihr Lehrer ihr nie gezeigt hat.",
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
