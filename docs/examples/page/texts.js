// The page's own words. All that is said of the game comes from the server.

const TEXTS = {
  otherLanguage: ["Français", "English"],
  newGame: ["New game", "Nouvelle partie"],
  resume: ["Back to your last game", "Revenir à votre dernière partie"],
  yourName: ["Your name", "Votre nom"],
  opponent: ["Opponent", "Adversaire"],
  friend: ["A friend, by a link", "Un ami, par un lien"],
  friendName: ["Their name", "Son nom"],
  level: ["Level {}", "Niveau {}"],
  level1: ["Level {}, a beginner", "Niveau {}, débutant"],
  level8: ["Level {}, the strongest", "Niveau {}, le plus fort"],
  clock: ["Clock", "Pendule"],
  noClock: ["None", "Aucune"],
  minutes: ["{} minutes each", "{} minutes chacun"],
  challenges: [
    "Words are checked only when challenged",
    "Les mots ne sont vérifiés que s'ils sont contestés",
  ],
  start: ["Start", "Commencer"],
  invitation: ["Send this link to your friend", "Envoyez ce lien à votre adversaire"],
  board: ["Board", "Grille"],
  blank: ["blank", "joker"],
  shuffle: ["Shuffle", "Mélanger"],
  recall: ["Recall", "Rappeler"],
  history: ["History", "Historique"],
  download: ["Download the GCG", "Télécharger le GCG"],
  unseen: ["Unseen tiles", "Lettres non vues"],
  bag: ["{} in the bag", "{} dans le sac"],
  keys: [
    "Drag tiles, or pick a square and type. Space turns the arrow, Backspace takes a tile back, " +
      "and Enter plays.",
    "Faites glisser les lettres, ou choisissez une case et tapez. Espace tourne la flèche, " +
      "Retour arrière reprend une lettre, et Entrée joue.",
  ],
  whichLetter: ["Which letter is the blank?", "Quelle lettre pour le joker ?"],
  whichTiles: ["Which tiles go back?", "Quelles lettres changer ?"],
  whichWords: ["Which words do you doubt?", "Quels mots contestez-vous ?"],
  whichBlank: ["Which blank do you take?", "Quel joker reprenez-vous ?"],
  reallyQuit: ["Leave the game, and lose it?", "Quitter la partie, et la perdre ?"],
  cancel: ["Cancel", "Annuler"],
  offline: ["The server does not answer. Trying again…", "Le serveur ne répond pas. Nouvel essai…"],
  notFound: [
    "This link leads to no game, or has already been used.",
    "Ce lien ne mène à aucune partie, ou a déjà servi.",
  ],
};

export const language = () =>
  localStorage.language ?? (navigator.language.startsWith("fr") ? "fr" : "en");

export const text = (name, value) => TEXTS[name][language() === "fr" ? 1 : 0].replace("{}", value);

export function translate() {
  document.documentElement.lang = language();
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = text(node.dataset.text, node.value);
  }
}
