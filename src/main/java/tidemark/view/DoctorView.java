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
        Wording wording = answer.wording().under(diagnosis.settings());
        for (Finding finding : diagnosis.findings()) {
            Message evidence = evidence(wording, finding, diagnosis::ownStep);
            answer.say(Style.BOLD, evidence.key() + ".title");
            answer.prose(wording.messages().say(evidence), Style.PLAIN, 2);
        }
        if (diagnosis.fixes().isEmpty()) {
            answer.prose(
                    wording.say(
                            "doctor.noRoom", unfit(wording, diagnosis.findings().get(0))),
                    Style.WARN,
                    2);
        }
        diagnosis.fixes().forEach(fix -> lines(wording, fix).forEach(answer::paste));
    }

    private static String unfit(Wording wording, Finding finding) {
        if (finding instanceof Finding.SmallBound it) {
            return Setting.MAX_OUT_OF_ORDERNESS.word() + " " + value(wording, it.better());
        }
        return finding instanceof Finding.EarlyWatermark it
                ? Setting.ALLOWED_LATENESS.word() + " " + value(wording, it.lateness())
                : wording.say("doctor.theFix");
    }

    static String value(Wording wording, Remedy remedy) {
        String value = Durations.format(remedy.value());
        return remedy.isExact() ? value : wording.say("doctor.about", value);
    }

    /** One line for the table. */
    public static String hint(Wording wording, Finding finding) {
        Message evidence = evidence(wording, finding, step -> step);
        return wording.say(evidence.key() + ".hint", evidence.arguments().toArray());
    }

    private static Message evidence(Wording wording, Finding finding, IntUnaryOperator steps) {
        ZonedTimes zoned = wording.zoned();
        if (finding instanceof Finding.WrongUnit it) {
            Timestamp raw = Timestamp.raw(it.example());
            return Message.of(
                    it.better() == Settings.Unit.S ? "doctor.seconds" : "doctor.millis",
                    Long.toString(it.example()),
                    zoned.full(raw.millis(wording.settings().unit())),
                    zoned.full(raw.millis(it.better())));
        } else if (finding instanceof Finding.SwappedColumns it) {
            return Message.of("doctor.swapped", it.key(), Long.toString(it.time()));
        } else if (finding instanceof Finding.StalledPartition it) {
            Wording dated = wording.spanning(
                    it.theirs().time(), it.leader().time(), it.window().window().end());
            return Message.of(
                    it.isSilent() ? "doctor.silent" : "doctor.slow",
                    PartitionsView.names(it.partitions()),
                    dated.watermark(it.theirs()),
                    dated.watermark(it.leader()),
                    it.window().key(),
                    dated.span(it.window().window()));
        } else if (finding instanceof Finding.WildTimes it) {
            return wild(wording, it, steps);
        }
        return evidenceWithoutHint(wording, finding, steps);
    }

    private static Message wild(Wording wording, Finding.WildTimes wild, IntUnaryOperator steps) {
        long count = wild.steps().cardinality();
        String named = wording.messages()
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
                        : wording.zoned().full(wild.time()),
                Durations.format(wild.distance()),
                wild.lostSince(),
                count,
                count > STEPS_NAMED ? wording.say("doctor.andMore", named, count - STEPS_NAMED) : named);
    }

    private static Message evidenceWithoutHint(Wording wording, Finding finding, IntUnaryOperator steps) {
        ZonedTimes zoned = wording.zoned();
        if (finding instanceof Finding.WokeLate it) {
            return Message.of(
                    "doctor.woke", PartitionsView.names(it.partitions()), it.lost(), steps.applyAsInt(it.firstStep()));
        } else if (finding instanceof Finding.QuietStream it) {
            long needed = it.oldest().window().lastMillisecond();
            Wording dated = wording.spanning(it.watermark().time(), needed);
            return Message.of(
                    "doctor.quiet",
                    Durations.format(it.silence()),
                    it.openWindows(),
                    dated.watermark(it.watermark()),
                    dated.time(needed));
        } else if (finding instanceof Finding.DayOffset it) {
            return Message.of(
                    "doctor.day",
                    zoned.time(it.window().start()).substring(0, 5),
                    zoned.zone().getId(),
                    wording.span(it.window()));
        } else if (finding instanceof Finding.Burst it) {
            String interval = Durations.format(wording.settings().interval());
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
                Durations.format(wording.settings().maxOutOfOrderness()),
                it.partlyLost());
    }

    /** Lines to paste. */
    static List<String> lines(Wording wording, Fix fix) {
        Notation notation = wording.setup().notation();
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
        return startingOver(wording.setup());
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
