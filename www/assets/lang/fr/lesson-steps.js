// French for the lesson's steps, which the overview and the slides both show.

/** @type {typeof import("../en/lesson-steps.js").words} */
export const words = {
  lesson: {
    predict: "Prédisez :",
    discuss: "Discutez :",
    reveal: "Voir la réponse",
    pictures: {
      pairs: "Deux élèves, avec dix allumettes entre eux",
      beat: "L’ordinateur à côté de dix allumettes, avec une rangée de zéros dessous",
      again: "Une allumette a été prise, et l’ordinateur réfléchit",
      lose: "Les quatre parties de l’ordinateur : perdue, gagnée, gagnée, perdue",
      teacher: "L’ordinateur face à un maître qui est un dé",
      explore: "Les notes après le mauvais maître : de hautes barres à 1, 4, 6 et 8, et -1 à 7",
      luck: "Un dé fait la classe à plein d’ordinateurs",
      whatIf: "Une balançoire avec une victoire à un bout et trois défaites à l’autre",
      talk: "Un élève interroge l’ordinateur, à côté d’une vidéo et d’une candidature",
      terms: "L’ordinateur sous une médaille, un poteau indicateur et une boussole",
    },
    terms: {
      reward: {
        name: "Récompense :",
        meaning: "ce qui dit à la machine si elle a bien ou mal fait.",
      },
      policy: { name: "Stratégie :", meaning: "sa façon de choisir un coup." },
      exploration: {
        name: "Exploration :",
        meaning: "essayer ce qui ne semble pas le meilleur, pour voir.",
      },
    },
    steps: {
      pairs: {
        title: "Jouez à deux",
        setting:
          "Il y a dix allumettes. Prenez-en 1 ou 2 à tour de rôle. Qui prend la dernière perd.",
        predict: "Vaut-il mieux jouer en premier ou en second ?",
        check: "Jouez quatre parties. Soyez tour à tour le joueur 1, qui commence.",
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
          "Un tableau de points tout neuf joue 1 000 parties contre un maître qui joue au hasard. Il en gagne 801.",
        predict: "Combien de fois battrait-il un joueur parfait ?",
        check:
          "Regardez-le s’entraîner, à côté d’un tableau qui a un maître parfait. Que deviennent 6, 7 et 8 ?",
        answer:
          "Jamais : il a 0 % de chances. Il laisse 8 ou 6 au lieu de 7. Le maître punissait rarement cette habitude, alors elle a gagné des points. De bons résultats peuvent cacher un mauvais jeu.",
      },
      explore: {
        title: "Le tas qu’il n’essaie jamais",
        setting:
          "Ce tableau a vite abandonné le tas de 7. Un nouveau joue 1 000 parties contre le même maître, mais il joue un coup sur dix au hasard.",
        predict: "Ces coups au hasard vont-ils le rendre meilleur ou moins bon ?",
        check: "Regardez les deux tableaux s’entraîner, sans quitter le 7 des yeux.",
        answer:
          "Meilleur : personne ne peut le battre. Le premier tableau n’a jamais réessayé 7, dont la note est restée à -1. Le hasard a redonné sa chance à 7, qui vaut maintenant 858. Cela s’appelle l’exploration.",
      },
      luck: {
        title: "Était-ce de la malchance ?",
        setting:
          "Cette fois, 1 000 tableaux neufs jouent chacun 500 parties contre le maître qui joue au hasard.",
        predict: "Combien deviennent imbattables ? Et avec un maître parfait ?",
        check: "Suivez la courbe de chaque maître. Où finit-elle ?",
        answer:
          "Avec le maître au hasard, 72 % sont imbattables, et les autres peuvent encore perdre. Avec le maître parfait, tous sont imbattables. Ce qu’une machine apprend dépend de qui le lui enseigne.",
      },
      whatIf: {
        title: "Et si perdre coûtait plus cher ?",
        setting:
          "Ici, une défaite compte trois fois plus qu’une victoire. Le maître joue de nouveau au hasard.",
        predict: "Y aura-t-il plus de tableaux avec de mauvaises habitudes, ou moins ?",
        check: "Comparez les deux courbes. Laquelle finit plus haut ?",
        answer:
          "Bien moins : 97 % sont imbattables, contre 72 %. Un mauvais coup qui s’en sort d’habitude n’est plus rentable.",
      },
      talk: {
        title: "Parlons-en",
        setting:
          "Les machines qui choisissent des vidéos ou trient des candidatures apprennent aussi par l’exemple.",
        predict:
          "Le tableau de points comprend-il le jeu ? Qui est le maître de ces autres machines, et comment vérifier ce qu’elles ont appris ?",
        check:
          "Testez-le avec 21 allumettes. Qui trouve la nouvelle astuce en premier, vous ou le tableau ?",
        answer:
          "Avec 21 allumettes, il repart de zéro, alors que vous pouvez trouver l’astuce : laisser 19, 16, 13, etc. Les autres machines apprennent de ce que des gens ont fait, erreurs comprises. Pour en tester une, donnez-lui les cas difficiles que son maître ne lui a jamais montrés.",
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
