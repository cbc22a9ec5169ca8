package tidemark.view;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import tidemark.analysis.Diagnosis;
import tidemark.analysis.Finding;
import tidemark.analysis.Fix;
import tidemark.analysis.Remedy;
import tidemark.engine.Settings;
import tidemark.engine.Timestamp;
import tidemark.script.Durations;
import tidemark.script.Message;
import tidemark.script.Notation;
import tidemark.script.ScriptWriter;
import tidemark.script.Setting;
import tidemark.script.Setup;

/** Findings, each with its evidence and the commands that mend it. */
public final class DoctorView {
    private static final int STEPS_NAMED = 10;

    private DoctorView() {}

    public static void print(Answer answer, List<Diagnosis> diagnoses) {
        if (diagnoses.isEmpty()) {
            answer.say("doctor.healthy");
        }
        for (int i = 0; i < diagnoses.size(); i++) {
            if (i > 0) {
                answer.blank().say(Style.DIM, "doctor.next");
            }
            print(answer, diagnoses.get(i));
        }
    }

    private static void print(Answer answer, Diagnosis diagnosis) {
        Look look = answer.look().under(diagnosis.settings());
        for (Finding finding : diagnosis.findings()) {
            Message evidence = evidence(look, finding, diagnosis::ownStep);
            answer.say(Style.BOLD, evidence.key() + ".title");
            answer.prose(look.words().say(evidence), Style.PLAIN, 2);
        }
        if (diagnosis.fixes().isEmpty()) {
            answer.prose(
                    look.say("doctor.noRoom", unfit(look, diagnosis.findings().get(0))), Style.WARN, 2);
        }
        diagnosis.fixes().forEach(fix -> lines(look, fix).forEach(answer::paste));
    }

    private static String unfit(Look look, Finding finding) {
        if (finding instanceof Finding.SmallBound it) {
            return Setting.MAX_OUT_OF_ORDERNESS.word() + " " + value(look, it.better());
        }
        return finding instanceof Finding.EarlyWatermark it
                ? Setting.ALLOWED_LATENESS.word() + " " + value(look, it.lateness())
                : look.say("doctor.theFix");
    }

    static String value(Look look, Remedy remedy) {
        String value = Durations.format(remedy.value());
        return remedy.isExact() ? value : look.say("doctor.about", value);
    }

    /** One line for the table. */
    public static String hint(Look look, Finding finding) {
        Message evidence = evidence(look, finding, step -> step);
        return look.say(evidence.key() + ".hint", evidence.arguments().toArray());
    }

    private static Message evidence(Look look, Finding finding, IntUnaryOperator steps) {
        Moments moments = look.moments();
        if (finding instanceof Finding.WrongUnit it) {
            Timestamp raw = Timestamp.raw(it.example());
            return Message.of(
                    it.better() == Settings.Unit.S ? "doctor.seconds" : "doctor.millis",
                    Long.toString(it.example()),
                    moments.full(raw.millis(look.settings().unit())),
                    moments.full(raw.millis(it.better())));
        } else if (finding instanceof Finding.SwappedColumns it) {
            return Message.of("doctor.swapped", it.key(), Long.toString(it.time()));
        } else if (finding instanceof Finding.StalledPartition it) {
            Look dated = look.spanning(
                    it.theirs().time(), it.leader().time(), it.window().window().end());
            return Message.of(
                    it.isSilent() ? "doctor.silent" : "doctor.slow",
                    PartitionsView.names(it.partitions()),
                    dated.watermark(it.theirs()),
                    dated.watermark(it.leader()),
                    it.window().key(),
                    dated.span(it.window().window()));
        } else if (finding instanceof Finding.WildTimes it) {
            return wild(look, it, steps);
        }
        return evidenceWithoutHint(look, finding, steps);
    }

    private static Message wild(Look look, Finding.WildTimes wild, IntUnaryOperator steps) {
        long count = wild.steps().cardinality();
        String named = look.words()
                .list(wild.steps().stream().limit(STEPS_NAMED).map(steps).boxed());
        String key = switch (wild.side()) {
            case FUTURE -> count > 1 ? "doctor.futures" : wild.lostSince() > 0 ? "doctor.future" : "doctor.futureWaits";
            case PAST -> count > 1 ? "doctor.pasts" : "doctor.past";
            case SECONDS -> "doctor.strays";
        };
        return Message.of(
                key,
                steps.applyAsInt(wild.step()),
                wild.side() == Finding.Side.SECONDS
                        ? Long.toString(wild.time())
                        : look.moments().full(wild.time()),
                Durations.format(wild.distance()),
                wild.lostSince(),
                count,
                count > STEPS_NAMED ? look.say("doctor.andMore", named, count - STEPS_NAMED) : named);
    }

    private static Message evidenceWithoutHint(Look look, Finding finding, IntUnaryOperator steps) {
        Moments moments = look.moments();
        if (finding instanceof Finding.WokeLate it) {
            return Message.of(
                    "doctor.woke", PartitionsView.names(it.partitions()), it.lost(), steps.applyAsInt(it.firstStep()));
        } else if (finding instanceof Finding.QuietStream it) {
            long needed = it.oldest().window().lastMillisecond();
            Look dated = look.spanning(it.watermark().time(), needed);
            return Message.of(
                    "doctor.quiet",
                    Durations.format(it.silence()),
                    it.openWindows(),
                    dated.watermark(it.watermark()),
                    dated.time(needed));
        } else if (finding instanceof Finding.DayOffset it) {
            return Message.of(
                    "doctor.day",
                    moments.time(it.window().start()).substring(0, 5),
                    moments.zone().getId(),
                    look.span(it.window()));
        } else if (finding instanceof Finding.Burst it) {
            String interval = Durations.format(look.settings().interval());
            return it.kept() == 0
                    ? Message.of("doctor.burstWaiting", it.events(), interval, it.unfired())
                    : Message.of("doctor.burst", it.events(), interval, it.kept(), steps.applyAsInt(it.firstKept()));
        } else if (finding instanceof Finding.EarlyWatermark it) {
            return Message.of("doctor.early", it.lost(), steps.applyAsInt(it.firstStep()));
        }
        var it = (Finding.SmallBound) finding;
        return Message.of(
                it.partlyLost() == 0 ? "doctor.bound" : "doctor.boundPartly",
                it.lost(),
                steps.applyAsInt(it.step()),
                Durations.format(it.disorder()),
                Durations.format(look.settings().maxOutOfOrderness()),
                it.partlyLost());
    }

    /** Lines to paste. */
    static List<String> lines(Look look, Fix fix) {
        Notation notation = look.setup().notation();
        if (fix instanceof Fix.Change it) {
            var after = new Setup(it.after(), notation);
            return new Setup(it.before(), notation)
                    .differences(after).stream()
                            .map(setting -> setting.lineIn(after))
                            .toList();
        } else if (fix instanceof Fix.RemoveStep it) {
            return List.of("remove " + it.step());
        } else if (fix instanceof Fix.RemoveWild) {
            return List.of("remove wild");
        } else if (fix instanceof Fix.Append it) {
            return List.of(ScriptWriter.line(it.input(), notation));
        }
        return startingOver(look.setup());
    }

    private static List<String> startingOver(Setup setup) {
        Stream<String> kept = Stream.of(Setting.values())
                .filter(setting -> setting != Setting.COLUMNS && !setting.isDefaultIn(setup))
                .map(setting -> setting.lineIn(setup));
        boolean isDefault = Setting.COLUMNS.isDefaultIn(setup);
        return Stream.of(
                        Stream.of("reset"),
                        kept,
                        Stream.of("set columns " + (isDefault ? "time,key,value" : "key,time,value")))
                .flatMap(lines -> lines)
                .toList();
    }
}
