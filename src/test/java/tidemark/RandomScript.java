package tidemark;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import tidemark.table.Show;

/** A seeded script over all the settings, whose times crowd the edges of its windows. */
public record RandomScript(List<String> settings, List<String> inputs) {
    public static RandomScript of(long seed) {
        return new Writer(new Random(seed * 0x9E3779B97F4A7C15L)).script();
    }

    public List<String> lines() {
        return Stream.concat(settings.stream(), inputs.stream()).toList();
    }

    /** The script, run silently as a file. */
    public Given run() {
        return run(lines());
    }

    public static Given run(List<String> lines) {
        var given = new Given().show(Show.NONE);
        given.file("random.txt", String.join("\n", lines));
        return given;
    }

    @Override
    public String toString() {
        return String.join("\n", lines());
    }

    private static final class Writer {
        private final Random random;
        private final String time;
        private final long grid;
        private final long interval;
        private final int partitions;
        private final boolean isManual;
        private final long bound;
        private final long lateness;
        private final boolean inSeconds;
        private long position;

        Writer(Random random) {
            this.random = random;
            time = pick("event", "event", "event", "event", "event", "event", "ingestion", "processing");
            // Flink's harness fires a processing-time window 1 ms early, which even numbers never notice.
            grid = time.equals("event") ? pick(1L, 5L, 10L, 1000L) : pick(100L, 250L);
            interval = pick(50L, 200L, 200L, 330L);
            partitions = pick(1, 1, 2, 2, 3, 5);
            isManual = random.nextInt(5) == 0;
            bound = pick(0L, 0L, 1L, grid, 2 * grid, 3 * grid + 1);
            lateness = pick(0L, 0L, 1L, grid, 4 * grid);
            inSeconds = grid == 1000 && random.nextInt(4) == 0;
            position = pick(0L, -12 * grid, 1_538_359_880_000L);
        }

        RandomScript script() {
            List<String> settings = settings();
            var inputs = new ArrayList<String>();
            for (int count = 10 + random.nextInt(70); count > 0; count--) {
                inputs.add(input());
            }
            if (random.nextBoolean()) {
                inputs.add("end");
            }
            return new RandomScript(settings, inputs);
        }

        private List<String> settings() {
            long size = grid * (1 + random.nextInt(5));
            long slide = Math.min(size, grid * (1 + random.nextInt(3)));
            return List.of(
                    "clock " + Instant.ofEpochMilli(1_577_836_800_000L + pick(0L, 0L, 134L)),
                    "set window "
                            + pick(
                                    "tumbling " + size + "ms",
                                    "sliding " + size + "ms " + slide + "ms",
                                    "session " + size + "ms"),
                    "set offset " + (grid < 5 ? 0 : pick(0L, 0L, 2L, -2L, grid - 2)) + "ms",
                    "set maxOutOfOrderness " + bound + "ms",
                    "set allowedLateness " + lateness + "ms",
                    "set late " + pick("drop", "side-output"),
                    "set generator " + (isManual ? "manual" : pick("classic", "bounded")),
                    "set emit " + pick("per-event", "periodic", "punctuated"),
                    "set interval " + interval + "ms",
                    "set marker " + pick("any", "a"),
                    "set partitions " + partitions,
                    "set route " + pick("round-robin", "key"),
                    "set idleness " + pick("off", "off", "1ms", interval + "ms", "500ms"),
                    "set time " + time,
                    "set transit " + pick(0, 0, 100, 998) + "ms",
                    "set unit " + (inSeconds ? "s" : "ms"));
        }

        private String input() {
            int kind = random.nextInt(100);
            String partition = random.nextInt(3) == 0
                    ? ""
                    : "@" + (1 + Math.min(random.nextInt(partitions), random.nextInt(partitions + 1))) + " ";
            if (kind < 28) {
                return "wait " + pick(2L, 50L, interval - 2, interval, 2 * interval, 3 * interval, 900L) + "ms";
            }
            if (kind < (isManual ? 55 : 31)) {
                return partition + "watermark " + time();
            }
            return partition + pick("a", "a", "b", "c") + "," + time() + pick("", "", ",1", ",0.1", ",-2.50");
        }

        private long time() {
            position += grid * pick(0, 0, 1, 1, 2, 4);
            long millis = position
                    - grid * pick(0, 0, 0, 1, 2, 3, 5, 9)
                    + pick(0L, 0L, bound, lateness, bound + lateness)
                    + pick(0, 0, -1, -1, 1, -2);
            return inSeconds ? Math.floorDiv(millis, 1000) : millis;
        }

        @SafeVarargs
        private <T> T pick(T... choices) {
            return choices[random.nextInt(choices.length)];
        }
    }
}
