package tidemark.analysis;

import java.util.BitSet;
import java.util.List;
import tidemark.engine.Settings;

/**
 * Traps that are mended together, and what mends them. A list of these is followed from the top: each is found in the
 * run as those before it leave it.
 *
 * @param settings those under which it was found
 * @param removed the steps of the user's run that earlier fixes have taken out
 * @param fixes none if no fix would fit in memory
 */
public record Diagnosis(List<Finding> findings, Settings settings, BitSet removed, List<Fix> fixes) {
    /** The number that the user's run has for a step that a finding names. */
    public int ownStep(int step) {
        int own = step;
        for (int gone = removed.nextSetBit(0); gone >= 0 && gone <= own; gone = removed.nextSetBit(gone + 1)) {
            own++;
        }
        return own;
    }
}
