// All that a screen needs from the frame.

export { coloured, goToEvent } from "./frame/events.js";
export { felt } from "./frame/felt.js";
export { chipsField, moveList, pickMany, pickOne, playerLine, playerPicker } from "./frame/fields.js";
export { figure, inEvent, link, may, request, say, view } from "./frame/link.js";
export { button, choice, field, fill, input, keyed, nameAndSeat, part, tell } from "./frame/parts.js";
export { ask, eventBand } from "./frame/questions.js";
export { preview, reloaded, undoButton } from "./frame/requests.js";
export { hasScreen, open, overlay, screen } from "./frame/screens.js";
