package tidemark.course.question;

import static tidemark.engine.Setting.GENERATOR;
import static tidemark.engine.Setting.IDLENESS;
import static tidemark.engine.Setting.MAX_OUT_OF_ORDERNESS;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import tidemark.answer.Wording;
import tidemark.engine.Setting;
import tidemark.engine.Settings;
import tidemark.engine.time.GeneratorKind;
import tidemark.flink.BriefCode;
import tidemark.job.JobReader;
import tidemark.run.Replay;
import tidemark.run.Run;
import tidemark.script.SettingSyntax;
import tidemark.text.Refusal;

/** Watermark strategies as answers. Of one, a {@link Guess} holds the bound, and as its end any idleness. */
final class Strategies {
    private static final Guess NO_WATERMARKS = Guess.of(-1);

    private Strategies() {}

    static Guess guessOf(Settings settings) {
        long idleness = settings.isDefault(IDLENESS) ? 0 : settings.get(IDLENESS);
        return settings.get(GENERATOR) == GeneratorKind.none()
                ? NO_WATERMARKS
                : new Guess(settings.get(MAX_OUT_OF_ORDERNESS), OptionalLong.of(idleness));
    }

    /** As {@code job} reads it. Empty unless it is a whole strategy. */
    static Optional<Guess> read(String code) {
        return Refusal.unlessRefused(() -> JobReader.read(code))
                .filter(job -> job.isWhole() && job.settings(Map.of()).containsKey(SettingSyntax.of(GENERATOR)))
                .map(job -> guessOf(job.applyTo(Settings.DEFAULTS, Map.of())));
    }

    static Settings applied(Guess guess, Settings settings) {
        long idleness = guess.end().orElse(0);
        return guess.equals(NO_WATERMARKS)
                ? settings.with(GENERATOR, GeneratorKind.none())
                : settings.with(MAX_OUT_OF_ORDERNESS, guess.value())
                        .with(IDLENESS, idleness == 0 ? IDLENESS.defaultValue() : idleness);
    }

    static String codeOf(Guess guess, Settings settings) {
        return BriefCode.strategy(applied(guess, settings)).replace("WatermarkStrategy.", "");
    }

    /** A wrong unit or no bound at all, and idleness forgotten or uncalled for. */
    static List<Guess> near(Guess right) {
        long otherIdleness = right.end().orElse(0) == 0 ? right.value() : 0;
        return List.of(
                new Guess(right.value() / 1_000, right.end()),
                new Guess(right.value() % 2_000 == 0 ? 60 * right.value() : 0, right.end()),
                new Guess(otherIdleness == 0 ? right.value() : 0, OptionalLong.of(otherIdleness)));
    }

    /** What a strategy does to the run, in words. */
    static String outcome(Situation situation, Guess guess, Wording wording) {
        Run run = situation.run().under(applied(guess, situation.settings()));
        var lost = new ArrayList<Integer>();
        Replay replay = Replay.of(run, step -> {
            if (step.isLost()) {
                lost.add(step.number());
            }
        });
        String losses = lost.isEmpty()
                ? wording.say("question.losesNone")
                : wording.say("question.loses", lost.size(), wording.messages().list(lost.stream()));
        return wording.say(
                "question.outcome",
                losses,
                replay.summary().windowsFired(),
                wording.watermark(replay.engine().watermark()));
    }

    /** As the settings that {@code job} makes of it. */
    static String inWords(Guess guess, Wording wording) {
        Settings read = applied(guess, wording.settings());
        Stream<Setting<?>> shown =
                guess.equals(NO_WATERMARKS) ? Stream.of(GENERATOR) : Stream.of(MAX_OUT_OF_ORDERNESS, IDLENESS);
        return wording.messages()
                .list(shown.map(setting ->
                        setting.name() + " " + SettingSyntax.of(setting).valueIn(read)));
    }
}
