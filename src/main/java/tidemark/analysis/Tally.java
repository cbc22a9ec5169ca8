package tidemark.analysis;

import java.util.OptionalLong;
import tidemark.engine.Placement;
import tidemark.engine.Step;

/** Running totals over the steps of a run. */
public final class Tally {
    private long accepted;
    private long dropped;
    private long sideOutput;
    private long windowsFired;
    private long repeatFirings;
    private long highest = Long.MIN_VALUE;

    void add(Step step) {
        Placement placement = step.placement();
        if (placement != null) {
            switch (placement.fate()) {
                case ACCEPTED -> accepted++;
                case DROPPED -> dropped++;
                case SIDE_OUTPUT -> sideOutput++;
            }
            highest = Math.max(highest, placement.eventTime());
        }
        for (int i = 0; i < step.fired().size(); i++) {
            if (step.fired().get(i).isFirst()) {
                windowsFired++;
            } else {
                repeatFirings++;
            }
        }
    }

    /** The highest event time so far. */
    public OptionalLong highest() {
        return highest == Long.MIN_VALUE ? OptionalLong.empty() : OptionalLong.of(highest);
    }

    Summary summary(long windowsOpen) {
        return new Summary(accepted, dropped, sideOutput, windowsFired, repeatFirings, windowsOpen);
    }
}
