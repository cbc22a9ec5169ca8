package tidemark.help;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import tidemark.script.LeftOut;
import tidemark.text.Spelling;

/** What {@code help} explains beside the commands and settings, and the other words that it is asked for by. */
enum Idea {
    WATERMARK("watermarks 水位线"),
    LATENESS("迟到"),
    IDLENESS("idle 空闲"),
    TRIGGERS("trigger early 触发器"),
    TIMERS("timer 定时器"),
    SQL("api cumulate"),
    SPLITS("source split"),
    RESTARTS("restart checkpoint checkpoints savepoint 重启"),
    COUNT_WINDOWS(""),
    LIMITS("joins kafka streams kafka-streams spark modelled modeled");

    private final String otherWords;

    Idea(String otherWords) {
        this.otherWords = otherWords;
    }

    static Optional<Idea> named(String word) {
        if (LeftOut.isNamedBy(word)) {
            return Optional.of(COUNT_WINDOWS);
        }
        String lower = word.toLowerCase(Locale.ROOT);
        return Stream.of(values())
                .filter(idea -> Spelling.of(idea).equals(lower)
                        || List.of(idea.otherWords.split(" ")).contains(lower))
                .findFirst();
    }
}
