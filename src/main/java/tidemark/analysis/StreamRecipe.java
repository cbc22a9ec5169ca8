package tidemark.analysis;

import java.util.Random;
import java.util.function.Consumer;
import tidemark.engine.Input;
import tidemark.engine.Settings;
import tidemark.engine.Timestamp;

/**
 * A made-up stream, the same for the same seed.
 *
 * @param every the event time from one event to the next, before they are delayed
 * @param disorder no event is further behind than this, but for the stragglers
 * @param stragglers how many events are behind by three to six times that
 */
public record StreamRecipe(int count, int keys, long every, long disorder, int stragglers, long seed) {
    /** Gives out the events in their order of arrival, from a first time on. */
    public void generate(long start, Settings.Unit unit, Consumer<Input.Event> out) {
        var random = new Random(seed);
        long far = Math.max(disorder, every);
        int left = stragglers;
        for (int index = 0; index < count; index++) {
            // The first few come before any watermark that they could be late for.
            boolean straggles = (index >= count / 5 || left >= count - index) && random.nextInt(count - index) < left;
            left -= straggles ? 1 : 0;
            long delay = straggles ? 3 * far + random.nextLong(3 * far + 1) : random.nextLong(disorder + 1);
            long time = start + index * every - delay;
            Timestamp timestamp = unit == Settings.Unit.MS ? Timestamp.raw(time) : Timestamp.instant(time);
            out.accept(new Input.Event(key(random.nextInt(keys)), timestamp, null, Input.NO_PARTITION));
        }
    }

    private String key(int number) {
        return keys <= 26 ? String.valueOf((char) ('a' + number)) : "k" + (number + 1);
    }
}
