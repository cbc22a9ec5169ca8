package tidemark.engine;

import tidemark.engine.time.Watermark;

/** A timer of the process function's, and the watermark and the clock at which it fired. */
public record TimerFiring(long time, Watermark watermark, long clock) {}
