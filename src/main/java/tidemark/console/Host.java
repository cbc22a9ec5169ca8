package tidemark.console;

import java.util.Optional;
import tidemark.course.lesson.ScoreStore;
import tidemark.course.question.Quiz;
import tidemark.script.Line;
import tidemark.script.NamedFiles;
import tidemark.script.SamplesOnly;
import tidemark.script.Source;

/**
 * What a console runs on. Besides this, a host gives the console a {@code Display}, and the clock and a budget in its
 * {@code Options}. The defaults are those of a bare host, which has no files, keeps nothing and adds no command.
 */
public interface Host {
    /** A random number, for a round of practice that names no seed. */
    long newSeed();

    /** The console asks for this once, while it is being made. */
    default NamedFiles files() {
        return new SamplesOnly();
    }

    /** The console asks for this once, while it is being made. */
    default ScoreStore scores() {
        return new ScoreStore.InMemory();
    }

    /**
     * Every command comes here. The host runs those that it adds, and leaves the others to the core.
     *
     * @param core runs the command, or if it is one that only a host can run, refuses it with where to find it
     */
    default void run(Line.Call call, Runnable core) {
        core.run();
    }

    /** Takes a line that the console is not to read, such as a student's. */
    default boolean takes(Source source, String text) {
        return false;
    }

    /** Who hears of the questions that are put, and of their answers. */
    default Quiz.Listener quizListener() {
        return new Quiz.Listener() {};
    }

    /** A line has been run that was typed or piped in. */
    default void afterOwnLine() {}

    /** Something is about to be shown on a live console, so what it reports must be kept first. */
    default void beforeOutput() {}

    /** Nothing more is waiting. */
    default void onIdle() {}

    /** What the host adds to the status line. */
    default Optional<String> status() {
        return Optional.empty();
    }
}
