package tidemark;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Date;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("tidemark");

    @ParameterizedTest
    @CsvSource({
        "engine, engine",
        "script, script engine",
        "analysis, analysis engine",
        "view, view script analysis engine",
        "console, console view script analysis engine",
        "net, net script",
        "web, web console view script analysis engine",
        "repl, repl console script view"
    })
    void importsPointTowardTheEngine(String from, String allowed) {
        String[] forbidden = SOURCE.getPackage("tidemark").getSubpackages().stream()
                .filter(each -> !List.of(allowed.split(" ")).contains(each.getRelativeName()))
                .map(each -> each.getName() + "..")
                .toArray(String[]::new);
        noClasses()
                .that()
                .resideInAPackage("tidemark." + from + "..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(forbidden)
                .check(SOURCE);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("tidemark.(**)").should().beFreeOfCycles().check(SOURCE);
    }

    @Test
    void engineHasNoClockThreadOrIo() {
        classes()
                .that()
                .resideInAPackage("tidemark.engine..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "tidemark.engine..",
                        "java.lang",
                        "java.util",
                        "java.util.function",
                        "java.util.stream",
                        "java.math",
                        "org.jspecify..",
                        "")
                .check(SOURCE);
        noClasses()
                .that()
                .resideInAPackage("tidemark.engine..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(System.class, Thread.class, Random.class, Date.class)
                .check(SOURCE);
    }

    @Test
    void onlyTheCommandLineTouchesTheProcess() {
        noClasses()
                .that()
                .resideOutsideOfPackage("tidemark.cli")
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .check(SOURCE);
    }

    @Test
    void everyPackageIsCheckedForNulls() {
        SOURCE.getPackage("tidemark")
                .getSubpackagesInTree()
                .forEach(each -> assertTrue(each.isAnnotatedWith(NullMarked.class), each.getName()));
    }
}
