package tidemark.help;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tidemark.Given.assertSays;
import static tidemark.Given.given;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tidemark.Given;
import tidemark.text.Language;

class LeftOutTest {
    private static final String IN_CHINESE = "不模拟计数窗口和驱逐器";

    private static String inChinese(String line) {
        return new Given().language(Language.ZH).type(line).replaceAll("\\s", "");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "help",
                "help set",
                "help window",
                "set window",
                "help evictor",
                "help CountEvictor",
                "help countWindow",
                "help count windows",
                "help count-windows",
                "help 计数窗口"
            })
    void helpSaysThatCountWindowsAndEvictorsAreLeftOut(String line) {
        assertSays(given(line).stdout(), "Count windows and evictors are left out");
        assertSays(inChinese(line), IN_CHINESE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "set window count",
                "set window count 5",
                "set window sliding count 10 5",
                "set window countWindow(5)",
                "set window .countWindowAll(10, 5)",
                "set window 5 events",
                "set countWindow 5",
                "set evictor",
                "set evictor CountEvictor.of(3)",
                "compare window \"count 5\""
            })
    void askingForOneIsRefusedWithWhatThereIsInstead(String line) {
        Given console = given("a,1000");
        assertSays(
                console.type(line), "count windows and evictors are left out", "`set trigger count 5`", "not the same");
        assertTrue(console.console().hasRefused());
        assertEquals(given("a,1000").run().settings(), console.run().settings());
        assertSays(inChinese(line), IN_CHINESE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"help count trigger", "help CountTrigger", "help windows", "set trigger count 5"})
    void countTriggerAndTimeWindowsAreNotTakenForThem(String line) {
        assertFalse(given(line).stdout().contains("left out"));
    }

    @Test
    void nearestThingCountsWithinEachTimeWindowAndLosesTheRest() {
        Given console = given("set trigger count 5", "set purge on", "set window 10s");
        for (int second = 3; second < 13; second++) {
            console.send("a," + second * 1000);
        }
        // Of these ten events, countWindow(5) would make two results.
        assertSays(console.after("end").finish(), "5 events are lost from a result");
        assertEquals(
                List.of(5L),
                console.firings().stream().map(firing -> firing.state().count()).toList());
    }
}
