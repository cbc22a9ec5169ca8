package tidemark.engine.time;

/** When a window fires: once the watermark, or the clock, has reached this time. */
public record Due(TimeDomain domain, long time) {}
