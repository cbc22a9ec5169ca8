package tidemark.course.code;

import static org.apache.flink.util.ExceptionUtils.stringifyException;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.flink.table.api.EnvironmentSettings;
import org.apache.flink.table.api.TableEnvironment;
import org.apache.flink.table.api.internal.TableEnvironmentInternal;
import org.junit.jupiter.api.Test;
import tidemark.course.practice.Exercise;
import tidemark.course.practice.Topic;
import tidemark.engine.EpochUnit;
import tidemark.engine.Settings;
import tidemark.flink.BriefCode;

/** Holds every verdict on SQL against Flink's planner. */
class SqlAnswersTest {
    private static final LocalDateTime TIME = LocalDateTime.parse("2024-05-01T12:00:00");
    private static final Map<String, String> VERDICTS = Answers.table("""
            2000 | CLAUSE - INTERVAL '2' SECOND
            2000 | CLAUSE - INTERVAL '2' SECONDS,
            2000 | `CLAUSE-INTERVAL'2.000'SECOND;`
            2000 | CLAUSE - INTERVAL 2 SECOND
            2000 | watermark for `ts` as (`ts` - interval '002' second)
            2001 | CLAUSE - INTERVAL '2' SECOND - INTERVAL '0.001' SECOND
            0 | CLAUSE
            60000 | CLAUSE - INTERVAL '1' MINUTE
            120000 | CLAUSE - INTERVAL '120' SECOND(3)
            120000 | CLAUSE - INTERVAL 120 SECONDS
            2500 | CLAUSE - INTERVAL '2.5' SECOND(1)
            8640121500 | CLAUSE - INTERVAL '100 00:02:01.5' DAY(3) TO SECOND
            AHEAD | CLAUSE + INTERVAL '2' SECOND
            AHEAD | ts + INTERVAL '2' SECOND
            NUMBER_FOR_INTERVAL | CLAUSE - 2000
            DOUBLE_QUOTES | CLAUSE - INTERVAL "2" SECOND
            NO_INTERVAL_UNIT | CLAUSE - INTERVAL '2 SECOND'
            NO_INTERVAL_UNIT | CLAUSE - INTERVAL '2'
            MILLISECOND_INTERVAL | CLAUSE - INTERVAL '2000' MILLISECONDS
            INTERVAL_PRECISION | CLAUSE - INTERVAL '120' SECOND
            INTERVAL_PRECISION | CLAUSE - INTERVAL '12' HOUR(1)
            code.noClause | ts - INTERVAL '2' SECOND
            code.otherColumn | WATERMARK FOR TS AS ts - INTERVAL '2' SECOND
            code.reservedColumn | WATERMARK FOR time AS time - INTERVAL '2' SECOND
            code.otherColumn | WATERMARK FOR ts AS eventtime - INTERVAL '2' SECOND
            code.notUnderstood | CLAUSE + INTERVAL '-2' SECOND
            code.notUnderstood | CLAUSE -- INTERVAL '2' SECOND
            code.notUnderstood | CLAUSE - INTERVAL 2.5 SECOND
            code.notUnderstood | WATERMARK ts AS ts - INTERVAL '2' SECOND
            code.oddMark | CLAUSE - INTERVAL ‘2’ SECOND
            code.oddMark | CLAUSE – INTERVAL '2' SECOND
            """.replace("CLAUSE", "WATERMARK FOR ts AS ts"));

    private static final Pattern REFUSAL = Pattern.compile("SQL parse failed|Cannot apply|exceeds precision");
    private static final long[] BOUNDS = {0, 1, 1_500, 90_000, 121_500, 7_200_000, 86_400_000, 360_000_000};

    private TableEnvironment tables;

    @Test
    void verdictsAreAsWritten() {
        VERDICTS.forEach((code, verdict) -> assertEquals(verdict, Answers.verdict(code, EpochUnit.S), code));
        for (long bound : BOUNDS) {
            assertEquals(Long.toString(bound), Answers.verdict(BriefCode.clause(bound), EpochUnit.S));
        }
    }

    @Test
    void plannerTakesJustWhatItIsSaidToTakeAndStaysThatFarBehind() {
        Stream<String> mutations = Stream.of(
                        "WATERMARK FOR ts AS ts - INTERVAL '2' SECOND",
                        "WATERMARK FOR ts AS (ts - INTERVAL 20 MINUTES - INTERVAL '100.5' SECOND(3))")
                .flatMap(Answers::mutations);
        List<String> clauses = Stream.of(
                        VERDICTS.keySet().stream(), LongStream.of(BOUNDS).mapToObj(BriefCode::clause), mutations)
                .flatMap(codes -> codes)
                .filter(code -> Answers.read(code, EpochUnit.S).isPresent())
                .toList();
        var taken = new ArrayList<String>();
        for (String code : clauses) {
            String clause = Answers.bare(code).replaceFirst("^ts ", "WATERMARK FOR ts AS ts ");
            if (Answers.verdict(code, EpochUnit.S).matches("\\d+|AHEAD")) {
                create("ts TIMESTAMP(3), " + clause);
                taken.add(clause);
            } else {
                var refusal = assertThrows(RuntimeException.class, () -> create("ts TIMESTAMP(3), " + clause), code);
                assertTrue(REFUSAL.matcher(stringifyException(refusal)).find(), code);
            }
        }

        List<Long> lags = lagsOf(taken);
        assertEquals(taken.size(), lags.size());
        for (int at = 0; at < lags.size(); at++) {
            String lag = lags.get(at) < 0 ? "AHEAD" : lags.get(at).toString();
            assertEquals(lag, Answers.verdict(taken.get(at), EpochUnit.S), taken.get(at));
        }
    }

    /** For a constant time, the planner works the expressions out itself. */
    private List<Long> lagsOf(List<String> clauses) {
        List<String> expressions = clauses.stream()
                .map(clause -> clause.replaceFirst("(?i).*? AS ", ""))
                .toList();
        String plan = tables.explainSql("SELECT " + String.join(", ", expressions)
                + " FROM (SELECT TIMESTAMP '2024-05-01 12:00:00.000' AS ts)");
        return Pattern.compile("(\\d{4}-\\d\\d-\\d\\d) ([\\d:.]*\\d)")
                .matcher(plan.substring(plan.indexOf("Optimized Execution Plan")))
                .results()
                .map(time -> LocalDateTime.parse(time.group(1) + "T" + time.group(2)))
                .map(watermark -> Duration.between(watermark, TIME).toMillis())
                .toList();
    }

    @Test
    void plannerTakesTheCodeInPracticeAndInTheLesson() throws Exception {
        List<String> lesson = Pattern.compile("`((?:paid AS|WATERMARK) [^`]*)`")
                .matcher(Files.readString(Path.of("samples/19-write-the-strategy.txt")))
                .results()
                .map(code -> code.group(1))
                .distinct()
                .toList();
        create("paid_seconds BIGINT, " + lesson.get(1) + ", " + lesson.get(0));

        List<String> practice = BriefCode.of(Exercise.choose(List.of(Topic.CODE), 7, 1).stream()
                .map(exercise -> exercise.question(1).situation().settings())
                .filter(Settings::isSql)
                .findFirst()
                .orElseThrow());
        create("eventtime TIMESTAMP(3), " + practice.get(0));
        assertTrue(tables.explainSql("SELECT * FROM " + practice.get(1)).contains("WindowTableFunction"));
    }

    @Test
    void columnMayHaveJustTheNamesThatThePlannerTakes() throws ReflectiveOperationException {
        create("ts TIMESTAMP(3)");
        var names =
                new TreeSet<>(List.of("paid", "order_ts", "eventTime", "TS", "_t1", "x".repeat(100), "`time`", "`pi`"));
        Stream.concat(keywords(), Stream.of(tables.listFunctions()))
                .filter(name -> name.matches("\\w+"))
                .forEach(name -> names.add(name.toLowerCase(Locale.ROOT)));
        assertTrue(names.size() > 700);
        for (String name : names) {
            String clause = "WATERMARK FOR " + name + " AS " + name + " - INTERVAL '2' SECOND";
            String columns = "`" + name.replace("`", "") + "` TIMESTAMP(3), " + clause;
            if (Answers.read(clause, EpochUnit.MS).isPresent()) {
                assertEquals("2000", Answers.verdict(clause, EpochUnit.MS), name);
                create(columns);
            } else {
                assertThrows(RuntimeException.class, () -> create(columns), name);
            }
        }
    }

    /** The parser is in a class loader of the planner's own. */
    private Stream<String> keywords() throws ReflectiveOperationException {
        ClassLoader planner =
                ((TableEnvironmentInternal) tables).getParser().getClass().getClassLoader();
        Object parser = planner.loadClass("org.apache.flink.sql.parser.impl.FlinkSqlParserImpl")
                .getConstructor(Reader.class)
                .newInstance(Reader.nullReader());
        Object metadata = parser.getClass().getMethod("getMetadata").invoke(parser);
        return ((List<?>) metadata.getClass().getMethod("getTokens").invoke(metadata))
                .stream().map(String::valueOf);
    }

    private void create(String columns) {
        if (tables == null) {
            tables = TableEnvironment.create(EnvironmentSettings.inStreamingMode());
        }
        tables.dropTemporaryTable("events");
        tables.executeSql("CREATE TEMPORARY TABLE events (" + columns + ") WITH ('connector' = 'datagen')");
    }
}
