package tidemark.explain.doctor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tidemark.Given.assertSays;
import static tidemark.Given.given;
import static tidemark.engine.Setting.IDLENESS;
import static tidemark.engine.Setting.INTERVAL;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tidemark.Given;
import tidemark.Play;
import tidemark.Seeds;
import tidemark.engine.Engine;
import tidemark.engine.Input;
import tidemark.engine.time.Due;
import tidemark.engine.time.PartitionStatus;
import tidemark.engine.window.WindowState;
import tidemark.run.Replay;
import tidemark.run.Run;

/** Plays what {@code doctor} and the hints say, on runs in which every setting meets every other. */
class FindingsTest {
    @Test
    void fixesCureAndLoseNothing() {
        Play.eachRun(1_500, given -> {
            String answer = given.type("doctor");
            given.after(Given.commandsIn(answer));
            if (!answer.replaceAll("\\s+", " ").contains("Send the watermark later")) {
                assertTrue(given.type("doctor").contains("No known trap"), answer);
                assertEquals(0, Replay.of(given.run()).summary().lost(), answer);
            }
        });
    }

    /** A hint and a finding about a partition are both worded from a stall. */
    @Test
    void movingThePartitionsOfAStallFiresItsWindow() {
        var stalls = new AtomicInteger();
        Play.eachRun(3_000, given -> {
            Run run = given.run();
            Engine engine = Replay.of(run).engine();
            Stall stall = run.settings().usesEventTimes() ? Stall.in(engine).orElse(null) : null;
            if (stall != null) {
                stalls.incrementAndGet();
                long due = engine.forecast()
                        .waitsFor(stall.window())
                        .due()
                        .map(Due::time)
                        .orElse(stall.window().cleanupTime());
                assertEquals(engine.watermark(), stall.watermark());
                assertTrue(stall.leader().hasReached(due));
                assertTrue(stall.holding().stream()
                        .noneMatch(each -> each.computed().hasReached(due)));
                List<Integer> holding =
                        stall.holding().stream().map(PartitionStatus::number).toList();
                assertTrue(Play.afterMoving(holding, due, run).hasReached(due));
            }
        });
        assertTrue(stalls.get() > Seeds.share(200));
    }

    @Test
    void noSettingThatIsRuledOutWouldFireAQuietStream() {
        var quiet = new AtomicInteger();
        Play.eachRun(1_500, given -> {
            if (given.run().hasEnded()
                    || !given.after("wait 1d").type("doctor").startsWith("The stream has gone quiet")) {
                return;
            }
            quiet.incrementAndGet();
            WindowState oldest =
                    Replay.of(given.run()).engine().windows().nextToFire().orElseThrow();
            for (Run other : List.of(
                    given.run(), given.run().with(INTERVAL, 10L), given.run().with(IDLENESS, 3_600_000L))) {
                assertFalse(Play.fires(oldest, Play.steps(other, List.of(new Input.Wait(86_400_000)))));
            }
        });
        assertTrue(quiet.get() > Seeds.share(30));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        set generator manual;a,1000;a,7000;a,61000                      | No watermark was ever made  | set generator bounded
        set generator manual;a,1000;a,7000;a,61000;wait 1m              | No watermark was ever made  | set generator bounded
        set generator manual;a,1000;watermark 500;wait 1m               | the source send watermarks  | end
        set emit punctuated;set marker m;a,1000;a,7000                  | marker has never come       | set marker any
        set partitions 2;@1 a,1000;@2 watermark 60000;@1 a,2000         | @1 has fallen behind. The windows get the lowest of the partitions' watermarks, which is 00:00:02.000 | set idleness 5s
        set filter before;a,1000;b,9000,filtered                        | filter before the watermarks | set filter after
        set partitions 2;set idleness 1s;@2 b,1000;wait 2s;@1 end;b,7000 | end of time                 | set idleness off
        set partitions 3;@1 a,1000;@1 a,60000;@3 end                    | @2 has had no event         | @2 end
        """)
    void trapIsNamedWithItsFix(String script, String words, String fix) {
        String answer = given("set window 5s", "set maxOutOfOrderness 0")
                .after(script.split(";"))
                .type("doctor");
        assertSays(answer.split("Once that is mended")[0], words);
        assertEquals(fix, Given.commandsIn(answer)[0]);
    }
}
