package tidemark.host.teavm;

import java.util.List;
import org.teavm.extension.spi.substitution.SubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Runs in the compiler. For each of these classes of the JDK, it takes the one of the same name in this package. */
public final class MissingClasses implements SubstitutionPolicy {
    private static final List<String> NAMES = List.of(
            "java.io.FilterWriter",
            "java.util.SplittableRandom",
            "java.util.StringJoiner",
            "java.util.concurrent.atomic.AtomicReferenceArray",
            "java.util.concurrent.locks.ReentrantLock");

    @Override
    public void contribute(SubstitutionSink sink) {
        for (String name : NAMES) {
            sink.selectClasses(name::equals)
                    .replacePackage(name.substring(0, name.lastIndexOf('.')), getClass().getPackageName());
        }
    }
}
