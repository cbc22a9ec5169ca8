package tidemark.page;

import java.util.Optional;
import tidemark.run.Run;

/**
 * How the console stands, for those who watch it from other threads.
 *
 * @param runNumber goes up whenever another run takes this one's place, as after {@code set}, {@code undo} or {@code lesson}
 * @param questionTurns goes up whenever a question is put, or its answer given
 */
public record Snapshot(
        Run run,
        int runNumber,
        int questionTurns,
        Optional<LessonPage> lesson,
        Optional<ClassBoard> board,
        boolean isChinese) {
    /** Whether nothing but the run is otherwise in the other. */
    public boolean hasSameWordsAs(Snapshot other) {
        return equals(
                new Snapshot(run, other.runNumber, other.questionTurns, other.lesson, other.board, other.isChinese));
    }
}
