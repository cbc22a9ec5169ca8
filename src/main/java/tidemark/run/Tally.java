package tidemark.run;

import java.util.BitSet;
import java.util.OptionalLong;
import tidemark.engine.Input;
import tidemark.engine.Placement;
import tidemark.engine.Step;

/** Running totals over the steps of a run. */
public final class Tally {
    private final BitSet connections = new BitSet();
    private long accepted;
    private long partlyLost;
    private long dropped;
    private long sideOutput;
    private long windowsFired;
    private long repeatFirings;
    private OptionalLong highest = OptionalLong.empty();
    private long lowest = Long.MAX_VALUE;

    void add(Step step) {
        Placement placement = step.placement();
        if (placement != null) {
            switch (placement.fate()) {
                case ACCEPTED -> accepted++;
                case DROPPED -> dropped++;
                case SIDE_OUTPUT -> sideOutput++;
            }
            partlyLost += placement.isPartlyLost() ? 1 : 0;
            if (highest.isEmpty() || placement.eventTime() > highest.getAsLong()) {
                highest = OptionalLong.of(placement.eventTime());
            }
            lowest = Math.min(lowest, placement.eventTime());
            if (placement.event().partition() == Input.NO_PARTITION) {
                connections.set(placement.event().connection());
            }
        }
        for (int i = 0; i < step.fired().size(); i++) {
            if (step.fired().get(i).isFirst()) {
                windowsFired++;
            } else {
                repeatFirings++;
            }
        }
    }

    long lowest() {
        return lowest;
    }

    /** The highest event time so far. */
    public OptionalLong highest() {
        return highest;
    }

    /** The lowest number, from this one up, of a connection that has sent no event. */
    public int unusedConnection(int from) {
        return connections.nextClearBit(from);
    }

    Summary summary(long windowsOpen) {
        return new Summary(accepted, partlyLost, dropped, sideOutput, windowsFired, repeatFirings, windowsOpen);
    }
}
