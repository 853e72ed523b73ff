/* Lists every configuration that one move can reach from 1,3,5,7. */
#include <nim/nim.h>
#include <stdio.h>

int main(void)
{
    const nim_heap heaps[] = {1, 3, 5, 7};
    nim_rules *rules;
    nim_moves *moves = NULL;
    nim_status status = nim_rules_parse("nim", NIM_NORMAL, NULL, &rules, NULL);
    if (status == NIM_OK) status = nim_moves_new(rules, (nim_config){heaps, 4}, NULL, &moves);

    nim_move move;
    nim_config successor;
    int count = 0;
    while (status == NIM_OK && (status = nim_moves_next(moves, &move, &successor)) == NIM_OK) {
        char text[64];
        nim_config_format(successor, text, sizeof text);
        puts(text);
        count++;
    }
    if (status == NIM_NO_MOVE) printf("%d successors\n", count);
    else fprintf(stderr, "%s\n", nim_status_text(status));

    nim_moves_free(moves);
    nim_rules_free(rules);
    return status != NIM_NO_MOVE;
}
