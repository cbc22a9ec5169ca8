package tidemark.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static tidemark.Given.assertSays;
import static tidemark.Given.given;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import tidemark.Given;
import tidemark.engine.window.Firing;
import tidemark.engine.window.TimeWindow;
import tidemark.engine.window.WindowState;
import tidemark.run.Replay;
import tidemark.table.Show;

class StepTest {
    @Test
    void stepHasAllThatItsInputDid() {
        var run = given(
                "set window 2s", "set maxOutOfOrderness 0", "set allowedLateness 1s", "a,1000", "a,2500", "timer 4000");
        Step step = run.send("a,5000");
        assertEquals(List.of(new TimeWindow(2_000, 4_000)), Job.fired(step));
        assertEquals(
                List.of(new TimeWindow(0, 2_000), new TimeWindow(2_000, 4_000)),
                step.forgotten().stream().map(WindowState::window).toList());
        assertEquals(
                List.of(4_000L), step.timers().stream().map(TimerFiring::time).toList());

        Step late = run.send("a,1000");
        assertEquals(Placement.Fate.DROPPED, late.placement().fate());
        assertFalse(late.advanced() || late.firesAnything() || late.forgetsAnything());
        assertEquals(List.of(1), run.after("set idleness 1s").send("wait 1m").idled());
    }

    @Test
    void keysFireAndAreForgottenInTheirOwnOrderAndNotInThatOfTheirTimers() {
        Step step = given("c,4000", "b,1000", "a,4000", "a,1000").send("a,60000");
        List<String> inOrder = List.of("a", "b", "a", "c");
        assertEquals(inOrder, step.fired().stream().map(Firing::key).toList());
        assertEquals(inOrder, step.forgotten().stream().map(WindowState::key).toList());
    }

    @Test
    void partitionThatTurnsIdleOnTheRunningClockIsInTheExplanation() {
        Given live = Given.live().after("set partitions 2", "set idleness 1s", "@1 a,1000");
        live.pass(60_000);
        assertSays(live.type("why 1"), "@1-2 had no event for more than 1s");
    }

    @Test
    void daysInShanghaiLoseNoRow() {
        var run = given("set api sql", "set zone Asia/Shanghai", "set window 1d");
        run.after("a,2021-04-15 09:00,1", "a,2021-04-15 14:00,2", "a,2021-04-15 23:00,4", "a,2021-04-16 00:10,8");
        assertEquals(
                List.of(new BigDecimal(7)),
                run.firings().stream().map(firing -> firing.state().sum()).toList());
        assertSays(run.type("doctor"), "No known trap", "FLINK-38075");
        for (String sound : List.of("set window 1h", "set zone Europe/Berlin", "set api datastream")) {
            assertFalse(run.after(sound).type("doctor", "undo").contains("FLINK-38075"), sound);
        }
    }

    @Test
    void dayThatCumulatesEverySecondRuns() {
        var run = new Given()
                .show(Show.NONE)
                .after("set api sql", "set window cumulate 1d 1s", "set maxOutOfOrderness 5s");
        run.after("generate 300 keys 5 disorder 5s", "why", "why 200", "windows", "doctor");
        Replay replay = Replay.of(run.run());
        long open = replay.summary().windowsOpen();
        assertEquals(open, replay.engine().windows().open().count());
        List<Firing> rest = replay.append(new Input.End()).fired();
        assertEquals(open, rest.size());
        assertEquals(300, rest.stream().skip(open - 5).mapToLong(Firing::count).sum());
    }

    @Test
    void windowsThatCumulateAreListedWithWhatTheyWillHold() {
        var run = given("set api sql", "set window cumulate 4s 1s", "a,2500", "b,3000", "a,500");
        List<WindowState> open = Replay.of(run.run()).engine().windows().open().toList();
        assertEquals(
                "a1000=1 a2000=1 a3000=2 a4000=2 b4000=1",
                open.stream()
                        .map(each -> each.key() + each.window().end() + "=" + each.count())
                        .collect(Collectors.joining(" ")));
    }

    @Test
    void settingATriggerNamesTheStepsThatItLoses() {
        var run = given("a,1000", "a,1500", "a,2000", "a,60000");
        assertSays(run.type("set trigger count 2"), "lost: step 3 (a at 00:00:02.000) is now never reported");
        assertSays(run.type("set trigger default"), "saved: step 3");
    }
}
