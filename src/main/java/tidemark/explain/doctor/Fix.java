package tidemark.explain.doctor;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import tidemark.engine.Input;
import tidemark.engine.Setting;
import tidemark.explain.trial.Trial;
import tidemark.run.Run;
import tidemark.script.ScriptWriter;
import tidemark.script.SettingSyntax;

/** Lines for the user to type, and the run that they lead to. */
record Fix(List<String> lines, Run result) {
    /** More steps than this are taken out in one line. */
    private static final int MOST_REMOVALS = 10;

    /** Nothing to type. */
    static Fix none(Run run) {
        return new Fix(List.of(), run);
    }

    /** A {@code set} line, if the run can be replayed under it. */
    static <T> Fix change(Setting<T> setting, T value, Run run) {
        return Trial.fits(run.with(setting, value)) ? none(run).set(setting, value) : none(run);
    }

    <T> Fix set(Setting<T> setting, T value) {
        Run changed = result.with(setting, value);
        return then(SettingSyntax.linesBetween(result.settings(), changed.settings()), changed);
    }

    Fix append(Input input) {
        return then(List.of(ScriptWriter.line(input, result.settings())), result.plus(input));
    }

    /** The last step first, so that the others keep their numbers. Only wild times are ever many. */
    Fix remove(BitSet steps) {
        return then(
                steps.cardinality() > MOST_REMOVALS
                        ? List.of("remove wild")
                        : steps.stream()
                                .boxed()
                                .sorted(Comparator.reverseOrder())
                                .map(step -> "remove " + step)
                                .toList(),
                result.without(steps));
    }

    private Fix then(List<String> more, Run after) {
        return new Fix(Stream.concat(lines.stream(), more.stream()).toList(), after);
    }
}
