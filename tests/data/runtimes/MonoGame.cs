// Uses the binding as a game would. runs.tsv has a scenario's file, its ticks and its hash on each line.
using System;
using System.IO;
using ChaseLab;

public static class MonoGame
{
    public static void Expect(object got, object wanted, string what)
    {
        if (!Equals(got, wanted)) throw new Exception($"{what}: {got}, and not {wanted}");
    }

    private static string ErrorOf(Action action)
    {
        try { action(); } catch (ChaseException error) { return error.Message; }
        return "";
    }

    /// <summary>All that a game does in its steps. Returns how many hits there were.</summary>
    private static int Play(Simulation sim, int ticks)
    {
        int hits = 0;
        for (int tick = 0; tick < ticks; tick++)
        {
            sim.SetVariable(0, 0, "health", 29);
            sim.Move(sim.Target, 0, 100, 60 + tick % 2);
            sim.Attack(sim.Target, 0);
            for (int i = 0, events = sim.Step(); i < events; i++) hits += sim.Event(i).Kind == EventKind.Hit ? 1 : 0;
            Column<float> xs = sim.Column(sim.FindGroup("bolt"), "x");
            for (int i = 0; i < xs.Count; i++) hits += xs[i] + sim.Ids(1)[i] + sim.States(1)[i] + (int)sim.Statuses(1)[i] < -1e6 ? 1 : 0;
        }
        return hits;
    }

    public static void Main()
    {
        foreach (string line in File.ReadAllLines("runs.tsv"))
        {
            string[] run = line.Split('\t');
            using (var each = new Simulation(File.ReadAllText(run[0])))
            {
                for (int tick = int.Parse(run[1]); tick > 0; tick--) each.Step();
                Expect(each.Hash.ToString("x16"), run[2], run[0]);
            }
        }
        Expect(ErrorOf(() => new Simulation("{\"version\": 1, \"seed\": \"é\"}")).StartsWith("seed: "), true, "a bad file");

        var sim = new Simulation(File.ReadAllText("fight.chase"));
        Play(sim, 60);
        long before = GC.GetAllocatedBytesForCurrentThread();
        int hits = Play(sim, 300);
        long allocated = GC.GetAllocatedBytesForCurrentThread() - before;
        Expect(allocated, 0L, "bytes allocated");
        Expect(hits > 20, true, "there were hits");
        byte[] saved = sim.Save();
        Expect(GC.GetAllocatedBytesForCurrentThread() - before >= saved.Length, true, "allocations are counted");

        Simulation copy = sim.Copy();
        Column<float> stale = sim.Column(0, "x");
        Play(sim, 9);
        Expect(ErrorOf(() => Console.WriteLine(stale[0])) != "", true, "a stale column is refused");
        sim.Restore(saved);
        Expect(sim.Hash, copy.Hash, "restored");
        sim.Dispose();
        Expect(ErrorOf(() => sim.Step()) != "", true, "a closed simulation is refused");

        StandInGame.Play();
    }
}
