// Asking, one tap a table, for the blinds that decide a move. The last answer makes the move.

import { button, felt, fill, part, say, screen } from "./frame.js";
import { redrawing, remark } from "./still.js";

function asking(self, doubting) {
  const node = part("div", "stack");
  const again = button("", takeBack, say("seatsAskAgain"));
  const same = (one, other) => JSON.stringify(one.question) === JSON.stringify(other.question);
  const unanswered = () => questions.find((asked) => !answers.some((answer) => same(answer, asked)));
  let [questions, answers] = [[], []];

  const drawQuestion = redrawing(node, (asked) => {
    self.title = asked?.text ?? say("homeToDo");
    if (!asked) return fill(node, remark(say("seatsSettled")), button("confirm", () => self.done(), say("ok")));
    const { question, hint, table } = asked;
    const enabled = ({ seat }) => question.seats.includes(seat);
    fill(node, felt(table, { onSeat: ({ seat }) => answer(question, seat), enabled }), part("p", "", hint));
  });

  function draw() {
    // If someone else has settled the last question, the one before it is asked again: only a tap makes the move.
    if (!unanswered()) answers.pop();
    drawQuestion(unanswered());
    again.hidden = !answers.length;
  }

  function answer(question, seat) {
    if (questions.length > answers.length + 1) {
      answers.push({ question, seat });
      draw();
    } else self.submit({ do: "answer_advice", answers: [...answers, { question, seat }], doubting });
  }

  function takeBack() {
    answers.pop();
    draw();
  }

  self.live = true;
  again.hidden = true;
  self.follow("advice", { doubting }, (latest) => {
    questions = latest;
    answers = answers.filter((each) => questions.some((asked) => same(each, asked)));
    draw();
  });
  return [node, again];
}

screen("advice", (self) => asking(self, false));
screen("other_mover", (self) => asking(self, true));
