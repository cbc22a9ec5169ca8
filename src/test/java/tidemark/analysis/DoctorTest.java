package tidemark.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static tidemark.Given.assertSays;
import static tidemark.Given.given;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DoctorTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Seconds are being read      | true  | a,1538359882;a,1538359886;a,1538359903
            Milliseconds are being read | true  | set unit s;a,1538359882000;a,1538359881000
            A silent partition          | false | set partitions 3;a,1000;a,30000
            A silent partition          | true  | set partitions 4;a,1000;a,2000;a,30000;end
            A silent partition          | true  | set partitions 2;set emit periodic;@1 a,1000;wait 1s;@1 a,20000
            A silent partition          | false | set partitions 2;set generator manual;@1 a,1000;@1 watermark 20000
            back from idleness          | false | set partitions 2;set idleness 1s;@2 b,1000;wait 1s;@1 a,20000;wait 1s;@2 b,2000;@2 b,21000
            A slow partition            | true  | set partitions 2;@1 a,1000;@2 a,1000;@1 a,20000;@1 a,30000
            A slow partition            | true  | set partitions 2;a,100000;a,1000;a,101000;a,2000
            from the future             | true  | a,1538359882000;a,1569895882000;a,1538359892000
            from the future             | true  | a,1569895882000;a,1538359892000;a,1538359893000
            from the future             | true  | set window 1h;a,10:00:00;a,10:20:00;a,18:30:00;a,10:40:00;a,10:50:00
            from the future             | true  | a,1000;a,2000;a,3000;a,999999999;a,4000;a,999999999;a,5000;a,6000
            too small for the disorder  | false | set window 1s;set maxOutOfOrderness 0;a,1000;a,2000;a,15000;a,1500
            Some events are in seconds  | false | a,1538359882000;a,1538359883;a,1538359884000;a,1538359885
            has gone quiet              | false | a,1000;wait 1s;a,2000;wait 1m
            do not start at midnight    | false | set zone Asia/Shanghai;set window 1d;a,1677204000000
            do not start at midnight    | false | set zone Asia/Shanghai;set window 1d;set offset 8h;a,1677204000000
            A burst outran              | false | set emit periodic;set maxOutOfOrderness 20s;a,1000;a,30000
            too small for the disorder  | false | load article-late
            """)
    void trapIsNamedAndItsCommandsMendIt(String title, boolean hints, String script) {
        var run = given(script.split(";"));
        assertEquals(
                hints ? 1 : 0,
                run.stdout().lines().filter(line -> line.contains("hint:")).count());
        String answer = run.type("doctor");
        assertSays(answer, title);
        run.after(commandsIn(answer));
        assertSays(run.type("doctor"), "No known trap");
    }

    @Test
    void swappedColumnsAreMendedBySendingTheLinesAgain() {
        String[] lines = {"1538359882000,0001", "1538359886000,0002"};
        var run = given("set window 5s").after(lines);
        assertSays(run.stdout(), "hint: the key looks like a time");
        run.after(commandsIn(run.type("doctor"))).after(lines);
        assertEquals("0001", run.placements().get(0).event().key());
        assertEquals(5000, run.run().settings().window().size());
        assertSays(run.type("doctor"), "No known trap");
    }

    @Test
    void burstThatSavedAnEventNamesIt() {
        assertSays(
                given("load article-late", "set emit periodic", "wait 1s").type("doctor"),
                "3 events were kept",
                "why 3");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "load article",
                "load article;end;wait 0",
                "a,1000;a,2000;a,1500;a,86400000",
                "1001,1000;1002,2000",
                "set unit s;a,1538359882;a,1538359903",
                "set partitions 2;a,1000;a,60000;a,120000;a,180000",
                "set window 1d;a,1677204000000;wait 1m",
                "set emit periodic;a,1000;wait 1s;a,20000;wait 1s",
                "set time processing;a,1538359882;wait 1h",
                "set partitions 3;a,1000;a,14000;a,15000",
                "set partitions 4;set route key;generate 300 keys 4",
                "set partitions 4;generate 2000 keys 9 every 100ms disorder 5s"
            })
    void healthyRunGetsNoFindingAndNoHint(String script) {
        var run = given();
        run.type(script.split(";"));
        assertSays(run.type("doctor"), "No known trap");
        assertFalse(run.stdout().contains("hint:"));
    }

    private static String[] commandsIn(String answer) {
        return answer.lines().filter(line -> line.matches("[a-z].*")).toArray(String[]::new);
    }
}
