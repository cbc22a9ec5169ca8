package tidemark.engine.time;

/**
 * How a generator arrived at a watermark: {@code from - bound - margin}.
 *
 * @param watermark none if it made none, as for an event that is not the marker
 */
public record Derivation(WatermarkStrategy.Origin origin, long from, long bound, long margin, Watermark watermark) {}
