package tidemark.page;

import java.util.List;
import tidemark.answer.Answer;
import tidemark.text.Json;
import tidemark.text.MarkedText;
import tidemark.text.Prose;
import tidemark.text.Style;
import tidemark.text.Text;

/**
 * A question, in one language. The console, the projector, a phone and a sheet each lay out all of it, and add nothing.
 * Its prose is {@link MarkedText}.
 *
 * @param answer with its working; empty until the question is closed
 */
public record QuestionCard(String title, List<String> narration, ShownRun run, Request request, String answer) {
    /**
     * What is asked.
     *
     * @param form what an answer looks like
     * @param choices none where an answer has to be written
     * @param isLettered whether each choice starts with the letter that answers it
     */
    public record Request(String text, String form, List<String> choices, boolean isLettered) {
        /** A choice with a letter has a line of its own. Others are short, and stand in the place of the form. */
        public void print(Answer out, Style style) {
            if (!isLettered) {
                out.prose(out.wording().say("question.withForm", text, form), style, 0);
                return;
            }
            out.prose(text, style, 0);
            for (String choice : choices) {
                String words = MarkedText.withoutMarks(choice);
                Prose.wrap(Text.of("  "), words, style, 5, out.wording().width(), out::line);
            }
        }
    }

    public QuestionCard closedWith(String working) {
        return new QuestionCard(title, narration, run, request, working);
    }

    /** As text, for a terminal or a file. */
    public void print(Answer out) {
        out.prose(title, Style.BOLD, 0);
        narration.forEach(paragraph -> out.prose(paragraph, Style.PLAIN, 0));
        run.print(out);
        request.print(out, Style.PLAIN);
        if (!answer.isEmpty()) {
            out.prose(answer, Style.PLAIN, 0);
        }
    }

    /** For {@code question.js}. */
    public Json json() {
        return Json.of("title", Text.printable(title))
                .and("narration", narration.stream().map(MarkedText::printableParts))
                .and("run", run.json())
                .and("text", MarkedText.printableParts(request.text()))
                .and("form", request.form())
                .and("choices", request.choices().stream().map(MarkedText::printableParts))
                .and("answer", MarkedText.printableParts(answer));
    }
}
