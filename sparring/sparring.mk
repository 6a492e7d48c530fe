# Links brown-sparring and the test suites from objects. The top Makefile calls this.

COMPILE = $(CC) $(CFLAGS)
PROGRAM_OBJECTS = $(CLI_OBJECTS) $(LIBRARY_OBJECTS)

include $(BUILD)/objects.mk

brown-sparring $(BUILD)/brown-sparring: $(PROGRAM_OBJECTS)
	@echo '$(COMPILE) $(BUILD)/*.o $(LDFLAGS) -lm -o $@'
	@$(COMPILE) $(PROGRAM_OBJECTS) $(LDFLAGS) -lm -o $@

test-objects: $(TEST_OBJECTS)

suite:
	@$(COMPILE) $(SUITE) $(TEST_OBJECTS) $(LIBRARY_OBJECTS) $(LDFLAGS) -lm -o '$(OUT)'

.PHONY: test-objects suite
