package tidemark.host.classroom;

import java.util.Optional;
import tidemark.course.question.Asked;
import tidemark.course.question.Question;
import tidemark.host.record.AnswerRecord;
import tidemark.host.record.QuestionRecord;
import tidemark.text.Language;
import tidemark.text.MarkedText;
import tidemark.text.Messages;
import tidemark.text.Spelling;

/**
 * A question with the number under which the record and the phones know it.
 *
 * @param serial counts the questions that a console has put
 * @param followsChange whether it stands in for the same question about the run as it was before a change
 */
record NumberedQuestion(int serial, Asked asked, boolean followsChange) {
    QuestionRecord asOpen() {
        String right = asked.question()
                .map(each -> MarkedText.withoutMarks(each.spell(each.answer(), new Messages(Language.EN))))
                .orElse("");
        String kind = Spelling.of(asked.ask().kind());
        return new QuestionRecord(
                serial, asked.origin().label(), kind, asked.fingerprint(), right, QuestionRecord.State.OPEN);
    }

    /** Marked, if the question has a right answer yet. */
    AnswerRecord answer(String identity, String typed) {
        String text = Asked.trim(typed);
        Optional<Question.Mark> mark = asked.mark(text);
        String mistake = mark.flatMap(Question.Mark::mistake).map(Spelling::of).orElse("");
        return new AnswerRecord(
                serial, identity, text, mark.filter(Question.Mark::isRight).isPresent(), mistake);
    }
}
