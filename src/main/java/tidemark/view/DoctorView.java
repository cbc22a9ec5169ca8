package tidemark.view;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import tidemark.analysis.Doctor;
import tidemark.analysis.Finding;
import tidemark.analysis.Run;
import tidemark.engine.Settings;
import tidemark.engine.Timestamp;
import tidemark.script.Durations;
import tidemark.script.Message;
import tidemark.script.Setting;
import tidemark.script.Setup;
import tidemark.script.Spelling;

/** Findings, each with its evidence and the commands that mend it. */
public final class DoctorView {
    private DoctorView() {}

    public static void print(Answer answer, List<Finding> findings, Run run) {
        if (findings.isEmpty()) {
            answer.say("doctor.healthy");
        }
        for (int i = 0; i < findings.size(); i++) {
            Finding finding = findings.get(i);
            Message evidence = evidence(answer.look(), finding);
            if (i > 0) {
                answer.blank();
            }
            answer.say(Style.BOLD, evidence.key() + ".title");
            answer.prose(answer.look().words().say(evidence), Style.PLAIN, 2);
            mend(answer.look(), finding, run).forEach(answer::paste);
        }
    }

    /** One line for the table. */
    public static String hint(Look look, Finding finding) {
        Message evidence = evidence(look, finding);
        return look.say(evidence.key() + ".hint", evidence.arguments().toArray());
    }

    private static Message evidence(Look look, Finding finding) {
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
            return Message.of(
                    it.isSilent() ? "doctor.silent" : "doctor.slow",
                    PartitionsView.names(it.partitions()),
                    look.watermark(it.theirs()),
                    look.watermark(it.leader()),
                    it.window().key(),
                    look.span(it.window().window()));
        } else if (finding instanceof Finding.FarFuture it) {
            return Message.of(
                    "doctor.future",
                    it.steps().get(0),
                    moments.full(it.time()),
                    Durations.format(it.time() - it.nextHighest()),
                    it.lostSince());
        }
        return evidenceWithoutHint(look, finding);
    }

    private static Message evidenceWithoutHint(Look look, Finding finding) {
        Moments moments = look.moments();
        if (finding instanceof Finding.StraySeconds it) {
            return Message.of(
                    "doctor.strays", Long.toString(it.example()), look.words().list(it.steps().stream()));
        } else if (finding instanceof Finding.WokeLate it) {
            return Message.of("doctor.woke", "@" + it.partition(), it.lost(), it.firstStep());
        } else if (finding instanceof Finding.QuietStream it) {
            return Message.of(
                    "doctor.quiet",
                    Durations.format(it.silence()),
                    it.openWindows(),
                    look.watermark(it.watermark()),
                    look.time(it.oldest().window().lastMillisecond()));
        } else if (finding instanceof Finding.DayOffset it) {
            return Message.of(
                    "doctor.day",
                    moments.time(it.window().start()).substring(0, 5),
                    moments.zone().getId(),
                    look.span(it.window()));
        } else if (finding instanceof Finding.Burst it) {
            String interval = Durations.format(look.settings().interval());
            return it.kept().total() == 0
                    ? Message.of("doctor.burstWaiting", it.events(), interval, it.unfired())
                    : Message.of(
                            "doctor.burst",
                            it.events(),
                            interval,
                            it.kept().total(),
                            it.kept().items().get(0).number());
        }
        var it = (Finding.SmallBound) finding;
        return Message.of(
                "doctor.bound",
                it.lost(),
                it.step(),
                Durations.format(it.disorder()),
                Durations.format(look.settings().maxOutOfOrderness()));
    }

    private static List<String> turningIdle(Run run) {
        var lines = new ArrayList<>(removing(Doctor.hasEnded(run) ? List.of(run.size()) : List.of()));
        if (run.settings().idleness() == Settings.OFF) {
            lines.add("set idleness " + Durations.format(Doctor.idlenessFor(run.settings())));
        }
        lines.add("wait " + Durations.format(Doctor.waitFor(run.settings())));
        return lines;
    }

    /** The last first, so that the others keep their numbers. */
    private static List<String> removing(List<Integer> steps) {
        return steps.stream()
                .sorted(Comparator.reverseOrder())
                .map(step -> "remove " + step)
                .toList();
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

    /** Lines to paste. */
    public static List<String> mend(Look look, Finding finding, Run run) {
        if (finding instanceof Finding.WrongUnit it) {
            return List.of("set unit " + Spelling.of(it.better()));
        } else if (finding instanceof Finding.SwappedColumns) {
            return startingOver(look.setup());
        } else if (finding instanceof Finding.StalledPartition) {
            return turningIdle(run);
        } else if (finding instanceof Finding.FarFuture it) {
            return removing(it.steps());
        } else if (finding instanceof Finding.WokeLate) {
            return List.of("set idleness off");
        } else if (finding instanceof Finding.StraySeconds it) {
            return removing(it.steps());
        } else if (finding instanceof Finding.DayOffset it) {
            return List.of("set offset " + Durations.format(it.better()));
        } else if (finding instanceof Finding.SmallBound it) {
            return List.of("set maxOutOfOrderness " + Durations.format(it.better()));
        }
        return List.of(finding instanceof Finding.QuietStream ? "end" : "set emit per-event");
    }
}
