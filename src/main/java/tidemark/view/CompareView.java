package tidemark.view;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tidemark.analysis.Comparison;
import tidemark.analysis.Summary;
import tidemark.engine.Placement;
import tidemark.engine.Step;
import tidemark.engine.WindowState;
import tidemark.script.Setting;

/** One journal under several values of a setting, differences first. */
public final class CompareView {
    private CompareView() {}

    public static void print(Answer answer, Setting setting, List<String> values, Comparison comparison) {
        Look look = answer.look();
        var rows = new ArrayList<List<String>>();
        rows.add(row(setting.word(), values.stream()));
        for (List<Step> steps : comparison.events().items()) {
            Placement placement = requireNonNull(steps.get(0).placement());
            String label = "#" + steps.get(0).number() + " "
                    + Text.clip(placement.event().key(), 16) + " " + look.time(placement.eventTime());
            rows.add(row(
                    label,
                    steps.stream()
                            .map(step -> look.say("table."
                                    + requireNonNull(step.placement()).fate().name()))));
        }
        for (Comparison.WindowRow window : comparison.windows().items()) {
            rows.add(row(
                    Text.clip(window.key(), 16) + " " + look.span(window.window()),
                    IntStream.range(0, values.size())
                            .mapToObj(run -> cell(look, window.cells().get(run)))));
        }
        List<Summary> totals = comparison.summaries();
        rows.add(row(look.say("tune.compare.accepted"), totals.stream().map(Summary::accepted)));
        rows.add(row(look.say("tune.compare.lost"), totals.stream().map(Summary::lost)));
        rows.add(row(look.say("tune.compare.fired"), totals.stream().map(Summary::windowsFired)));
        if (totals.stream().anyMatch(total -> total.repeatFirings() > 0)) {
            rows.add(row(look.say("tune.compare.repeats"), totals.stream().map(Summary::repeatFirings)));
        }
        rows.add(row(look.say("tune.compare.open"), totals.stream().map(Summary::windowsOpen)));

        long differences = comparison.events().total() + comparison.windows().total();
        answer.say(
                differences == 0 ? "tune.compare.same" : "tune.compare.differ",
                comparison.events().total(),
                comparison.windows().total());
        answer.wideGrid(rows);
        long omitted = comparison.events().omitted() + comparison.windows().omitted();
        if (omitted > 0) {
            answer.say(Style.DIM, "tune.compare.more", omitted);
        }
    }

    private static String cell(Look look, Comparison.@Nullable Cell cell) {
        if (cell == null) {
            return "-";
        }
        WindowState state = cell.state();
        String holds = state.sum() == null
                ? look.say("table.count", state.count())
                : look.say("tune.compare.sum", state.sum().toPlainString());
        return (cell.firedAt().isPresent() ? "#" + cell.firedAt().getAsInt() : look.say("tune.compare.unfired")) + " "
                + holds;
    }

    private static List<String> row(String label, Stream<?> cells) {
        return Stream.concat(Stream.of(label), cells.map(Object::toString)).toList();
    }
}
