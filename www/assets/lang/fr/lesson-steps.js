// French for the lesson's steps, which the match page shows too.

/** @type {typeof import("../en/lesson-steps.js").words} */
export const words = {
  lesson: {
    predict: "Prédisez :",
    tryIt: "Essayez :",
    reveal: "Voir la réponse",
    next: "Étape suivante",
    stepOf: (place, count) => `Étape ${place} sur ${count}`,
    steps: {
      pairs: {
        title: "Jouez à deux",
        setting:
          "Il y a dix allumettes. Prenez-en 1 ou 2 à tour de rôle. Qui prend la dernière perd.",
        predict: "Vaut-il mieux jouer en premier ou en second ?",
        check: "Jouez quatre parties, en commençant chacun votre tour.",
        answer: "En second. Qui joue en second et connaît l’astuce peut gagner toutes les parties.",
      },
      beat: {
        title: "Battez l’ordinateur",
        setting:
          "L’ordinateur ne connaît pas l’astuce. Il a une note pour chaque tas qu’il peut laisser, et toutes partent de 0.",
        predict: "Que devrait-il faire de ses notes après une défaite ?",
        check: "Prenez 1, 2, 1 puis 2, et regardez les barres.",
        answer:
          "Il retire un point à chaque tas qu’il a laissé. 8, 5 et 3 valent donc maintenant -1.",
      },
      again: {
        title: "Recommencez",
        setting: "La dernière fois, vous en avez pris 1, et l’ordinateur en a pris 1 et laissé 8.",
        predict: "Vous commencez encore par en prendre 1. Que va-t-il faire ?",
        check: "Prenez-en 1, et lisez sa raison.",
        answer: "Il en prend 2 et en laisse 7, car 7 vaut toujours 0 alors que 8 vaut -1.",
      },
      lose: {
        title: "Quatre parties plus tard",
        setting: "L’ordinateur a maintenant joué quatre parties, et en a perdu deux.",
        predict: "Pouvez-vous encore le battre ? Quels tas va-t-il laisser ?",
        check:
          "Il affirme qu’on ne peut plus le battre. Vérifiez-le autant de fois que vous voulez.",
        answer:
          "Plus personne ne peut le battre. Il laisse 7, 4 et 1 : voilà l’astuce. Personne ne la lui a dite, il a seulement compté ses victoires et ses défaites.",
      },
      teacher: {
        title: "Un mauvais maître",
        setting:
          "Un tableau de points tout neuf a joué 1 000 parties contre un maître qui joue au hasard. Il en a gagné 801.",
        predict: "Combien de fois battrait-il un joueur parfait ?",
        check:
          "Cherchez ses mauvaises habitudes sur la carte. Puis lisez « A-t-il appris ? », dans « Entraîner ».",
        answer:
          "Jamais : il a 0 % de chances. Il a de mauvaises habitudes à 9 et 8. Le maître les punissait rarement, alors elles ont gagné des points. De bons résultats peuvent cacher un mauvais jeu.",
      },
      explore: {
        title: "Le tas qu’il n’essaie jamais",
        setting:
          "Ce tableau a vite abandonné le tas de 7. Un nouveau joue 1 000 parties contre le même maître, mais il joue un coup sur dix au hasard.",
        predict: "Ces coups au hasard vont-ils le rendre meilleur ou moins bon ?",
        check: "Regardez la barre du tas de 7. Essayez ensuite de le battre.",
        answer:
          "Meilleur : personne ne peut le battre. Le premier tableau n’a jamais réessayé 7, dont la note est restée à -1. Le hasard a redonné sa chance à 7, qui vaut maintenant 858. Cela s’appelle l’exploration.",
      },
      luck: {
        title: "Était-ce de la malchance ?",
        setting:
          "Cette fois, 1 000 tableaux neufs jouent chacun 500 parties contre le maître qui joue au hasard.",
        predict: "Combien deviennent imbattables ? Et avec un maître parfait ?",
        check:
          "Lisez le résultat. Puis, dans « Entraîner », choisissez le maître parfait et « Comparer ».",
        answer:
          "Avec le maître au hasard, 72 % sont imbattables, et les autres peuvent encore perdre. Avec le maître parfait, tous sont imbattables. Ce qu’une machine apprend dépend de qui le lui enseigne.",
      },
      whatIf: {
        title: "Et si perdre coûtait plus cher ?",
        setting:
          "Ici, une défaite compte trois fois plus qu’une victoire. Le maître joue de nouveau au hasard.",
        predict: "Y aura-t-il plus de tableaux avec de mauvaises habitudes, ou moins ?",
        check: "Lisez le résultat. « Voir les autres élèves » ajoute le tableau habituel.",
        answer:
          "Bien moins : 96 % sont imbattables, contre 72 %. Un mauvais coup qui s’en sort d’habitude n’est plus rentable.",
      },
      talk: {
        title: "Parlons-en",
        setting:
          "Les machines qui choisissent des vidéos ou trient des candidatures apprennent aussi par l’exemple.",
        predict:
          "Le tableau de points comprend-il le jeu ? Qui est le maître de ces autres machines, et comment vérifier ce qu’elles ont appris ?",
        check: "",
        answer:
          "Avec 21 allumettes, le tableau repart de zéro, alors que vous pouvez trouver la nouvelle astuce. Les autres machines apprennent de ce que des gens ont fait, erreurs comprises. Pour en tester une, donnez-lui les cas difficiles que son maître ne lui a jamais montrés.",
      },
      terms: {
        title: "Trois mots à retenir",
        setting:
          "Apprendre de ses victoires et de ses défaites s’appelle l’apprentissage par renforcement.",
        predict: "Où avez-vous rencontré chacun aujourd’hui ? Dites-le avec vos mots.",
        check: "",
        answer:
          "La récompense, c’était un point de plus pour une victoire et un de moins pour une défaite. La stratégie, c’était de laisser le tas le mieux noté, ce qui est devenu « laisser 7, 4 et 1 ». L’exploration, c’était le coup au hasard qui a redonné sa chance au tas de 7.",
      },
    },
  },
};
