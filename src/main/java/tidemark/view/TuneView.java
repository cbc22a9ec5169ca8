package tidemark.view;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tidemark.analysis.Tuning;
import tidemark.script.Durations;

/** The trade-off that a bound makes, ending with the line that sets it. */
public final class TuneView {
    private static final int BAR = 16;

    private TuneView() {}

    public static void print(Answer answer, Tuning tuning, BigDecimal percent) {
        Look look = answer.look();
        answer.say("tune.disorder", tuning.outOfOrder(), tuning.events());
        answer.grid(
                List.of(
                        Stream.concat(
                                        Stream.of(look.say("tune.share")),
                                        tuning.disorder().stream().map(each -> each.percent() + "%"))
                                .toList(),
                        Stream.concat(
                                        Stream.of(look.say("tune.within")),
                                        tuning.disorder().stream().map(each -> Durations.format(each.disorder())))
                                .toList()),
                Style.DIM);
        answer.blank()
                .say(
                        "tune.assuming",
                        String.join(
                                ", ", look.settingsInBrief().stream().skip(1).toList()));
        curve(answer, tuning);
        answer.blank();
        if (!tuning.watermarkRose()) {
            answer.say(Style.WARN, "tune.noTicks");
        } else if (tuning.bound().isEmpty()) {
            answer.say("tune.impossible", percent.toPlainString());
        } else {
            String bound = Durations.format(tuning.bound().getAsLong());
            answer.say(
                    "tune.result",
                    percent.toPlainString(),
                    bound,
                    Durations.format(Math.max(tuning.anyWindow(), tuning.bound().getAsLong())));
            answer.paste("set maxOutOfOrderness " + bound);
        }
    }

    private static void curve(Answer answer, Tuning tuning) {
        long mostLost =
                tuning.curve().stream().mapToLong(Tuning.Point::lost).max().orElse(0);
        long longest = tuning.curve().stream()
                .mapToLong(point -> point.meanWait().orElse(0))
                .max()
                .orElse(0);
        var rows = new ArrayList<>(List.of(answer.heading("tune.heading")));
        for (Tuning.Point point : tuning.curve()) {
            BigDecimal share = BigDecimal.valueOf(100 * point.lost())
                    .divide(BigDecimal.valueOf(tuning.events()), new MathContext(2));
            rows.add(List.of(
                    Durations.format(point.bound()),
                    point.lost() + " (" + share.toPlainString() + "%)",
                    bar('#', point.lost(), mostLost),
                    point.meanWait().isEmpty()
                            ? answer.look().say("tune.noneFires")
                            : Durations.format(point.meanWait().getAsLong()),
                    bar('=', point.meanWait().orElse(0), longest)));
        }
        answer.grid(rows, Style.DIM);
    }

    private static String bar(char mark, long value, long most) {
        return value == 0
                ? ""
                : String.valueOf(mark).repeat((int) Math.ceil((double) BAR * (double) value / (double) most));
    }
}
