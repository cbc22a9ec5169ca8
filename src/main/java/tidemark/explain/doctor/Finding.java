package tidemark.explain.doctor;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tidemark.answer.Wording;
import tidemark.run.Run;
import tidemark.text.Message;

/** A known trap that a run has fallen into: its words, and what mends it. */
record Finding(List<Report> reports, Function<Run, Fix> fix) {
    Finding(Report report, Function<Run, Fix> fix) {
        this(List.of(report), fix);
    }

    /** A trap that is plain to see step by step. Each has one line in the table, once in a run. */
    enum Hinted {
        UNIT,
        COLUMNS,
        WILD_TIMES,
        STALL
    }

    record Hint(Hinted trap, Message words) {}

    /** @param times those in the words that go with their dates if they are far apart */
    record Report(Message title, Message evidence, @Nullable Hint hint, List<Long> times) {
        static Report of(String key, Object... arguments) {
            return new Report(Message.of(key + ".title"), Message.of(key, arguments), null, List.of());
        }

        static Report hinted(Hinted trap, String key, Object... arguments) {
            var hint = new Hint(trap, Message.of(key + ".hint", arguments));
            return new Report(Message.of(key + ".title"), Message.of(key, arguments), hint, List.of());
        }

        Report spanning(Long... moments) {
            return new Report(title, evidence, hint, List.of(moments));
        }

        String say(Message words, Wording wording) {
            return wording.spanning(times.stream().mapToLong(time -> time).toArray())
                    .say(words);
        }
    }
}
