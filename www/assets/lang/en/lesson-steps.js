// English for the lesson's steps, which the overview and the slides both show.

export const words = {
  lesson: {
    predict: "Predict:",
    discuss: "Discuss:",
    reveal: "Show the answer",
    pictures: {
      pairs: "Two pupils with ten matches between them",
      beat: "The computer beside ten matches, with a row of zeros under them",
      again: "One match has been taken, and the computer wonders what to do",
      lose: "The computer’s four games: lost, won, won, lost",
      teacher: "The computer faces a teacher who is a die",
      explore: "The scores after the bad teacher: high bars at 1, 4, 6 and 8, and -1 at 7",
      luck: "One die teaches a whole class of computers",
      whatIf: "A see-saw with one win at one end and three losses at the other",
      talk: "A pupil questions the computer, beside a video and an application",
      terms: "The computer under a medal, a signpost and a compass",
    },
    terms: {
      reward: { name: "Reward:", meaning: "what tells a learner that it did well or badly." },
      policy: { name: "Policy:", meaning: "its way of choosing a move." },
      exploration: {
        name: "Exploration:",
        meaning: "trying something that does not look best, to find out.",
      },
    },
    steps: {
      pairs: {
        title: "Play each other",
        setting:
          "There are ten matches. Take turns to take 1 or 2. Whoever takes the last match loses.",
        predict: "Is it better to go first or second?",
        check: "Play four games, and take turns to be Player 1, who starts.",
        answer: "Second. Whoever goes second can win every game, if they know the trick.",
      },
      beat: {
        title: "Beat the computer",
        setting:
          "The computer does not know the trick. It has a score for each pile that it can leave, and they all start at 0.",
        predict: "What should it do to its scores after it loses?",
        check: "Take 1, 2, 1 and 2, and watch the bars.",
        answer: "It takes a point from each pile that it left. So 8, 5 and 3 now score -1.",
      },
      again: {
        title: "Try that again",
        setting: "Last time you took 1, and the computer took 1 and left 8.",
        predict: "You start by taking 1 again. What will it do?",
        check: "Take 1, and read its reason.",
        answer: "It takes 2 and leaves 7, because 7 still scores 0 and 8 scores -1.",
      },
      lose: {
        title: "Four games later",
        setting: "The computer has now played four games, and lost two.",
        predict: "Can you still beat it? Which piles will it leave?",
        check: "It claims that it cannot be beaten. Test that as often as you like.",
        answer:
          "Nobody can beat it now. It leaves 7, 4 and 1, and that is the trick. Nobody told it so: it only counted wins and losses.",
      },
      teacher: {
        title: "A bad teacher",
        setting:
          "A new score table practises 1,000 games against a teacher who plays at random. It wins 801 of them.",
        predict: "How often would it beat a perfect player?",
        check:
          "Watch it practise, beside a table with a perfect teacher. What happens to 6, 7 and 8?",
        answer:
          "Never: its chance is 0%. It leaves 8 or 6 when it should leave 7. The teacher seldom punished that habit, so it earned points. A good record can hide bad play.",
      },
      explore: {
        title: "The pile that it never tries",
        setting:
          "That table gave up on pile 7 early. A new one plays 1,000 games against the same teacher, but it makes one practice move in ten at random.",
        predict: "Will those random moves make it better or worse?",
        check: "Watch both tables practise, and keep your eye on pile 7.",
        answer:
          "Better: nobody can beat it. The first table never tried 7 again, so its score stayed at -1. Random moves gave 7 another chance, and now it scores 858. That is called exploration.",
      },
      luck: {
        title: "Was it just bad luck?",
        setting: "Now 1,000 new score tables each play 500 games against the random teacher.",
        predict: "How many of them end up unbeatable? And with a perfect teacher?",
        check: "Follow each teacher’s line. Where does it end?",
        answer:
          "With the random teacher, 72% are unbeatable, and the rest can still lose. With the perfect teacher, all are unbeatable. What a machine learns depends on who teaches it.",
      },
      whatIf: {
        title: "What if a loss costs more?",
        setting: "Here a loss counts three times as much as a win. The teacher is random again.",
        predict: "Will more score tables be left with bad habits, or fewer?",
        check: "Compare the two lines. Which ends higher?",
        answer:
          "Far fewer: 97% are unbeatable, against 72%. A bad move that usually gets away with it no longer comes out ahead.",
      },
      talk: {
        title: "Talk about it",
        setting: "Machines that choose videos or sort job applications also learn from examples.",
        predict:
          "Does the score table understand the game? Who teaches those other machines, and how would you check what they have learned?",
        check: "Test it with 21 matches. Who finds the new trick first, you or the table?",
        answer:
          "With 21 matches it starts again from zeros, while you can work the trick out: leave 19, 16, 13 and so on. Other machines learn from what people did, mistakes included. To check one, give it the hard cases that its teacher never did.",
      },
      terms: {
        title: "Three words to take home",
        setting: "Learning from wins and losses is called reinforcement learning.",
        predict: "Where did you meet each of these today? Say it in your own words.",
        check: "",
        answer:
          "The reward was a point for a win, and a point off for a loss. The policy was to leave the pile that scores highest, which became “leave 7, 4 and 1”. Exploration was the random move that gave pile 7 another chance.",
      },
    },
  },
};
