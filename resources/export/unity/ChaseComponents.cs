// What the components of every group share. For Unity 6; they have never been run in Unity.
using UnityEngine;
using UnityEngine.Events;

namespace ChaseLab
{
    public abstract class ChaseComponent : MonoBehaviour
    {
        [Tooltip("The player. If empty, the object with the tag \"Player\". A ChaseWorld in the scene overrules these three.")]
        public Transform target;
        [Tooltip("The layers that are walls. With none, the scenario's own walls are used.")]
        public LayerMask wallMask;
        [Min(0.001f)] public float pixelsPerUnit = 100f;
        [Tooltip("Changes to the whole group, such as speed=90 or sight.range=150. All else is as it was exported.")]
        public string[] settings = new string[0];

        public ChaseWorld World { get; internal set; }
        public abstract string ScenarioName { get; }
        public abstract string GroupName { get; }

        protected void FindWorld()
        {
            if (!World) World = ChaseWorld.For(ScenarioName);
            World.Adopt(this);
        }
    }

    /// <summary>Gives the bodies that the scenario makes, such as waves and shots, an object each.</summary>
    public abstract class ChaseSpawner : ChaseComponent
    {
        public ChaseEnemy prefab;
        [Tooltip("Also those that the group starts with in ChaseLab, at their places there.")]
        public bool includeStartingBodies;

        [Header("Events")]
        public UnityEvent<ChaseEnemy> onLaunched = new UnityEvent<ChaseEnemy>();

        protected virtual void OnEnable()
        {
            FindWorld();
            World.Spawners.Add(this);
        }

        protected virtual void OnDisable() => World.Spawners.Remove(this);
    }

    /// <summary>One body. It joins the run where its object stands, and leaves while it is disabled.</summary>
    [RequireComponent(typeof(Rigidbody2D))]
    public abstract class ChaseEnemy : ChaseComponent
    {
        [Tooltip("Whether it turns to where it looks. Its sprite should then face right.")]
        public bool rotates = true;

        [Header("Events")]
        [Tooltip("It has come into contact with what it chases.")]
        public UnityEvent<Transform> onCaught = new UnityEvent<Transform>();
        [Tooltip("With the names of the old state and the new one.")]
        public UnityEvent<string, string> onStateChanged = new UnityEvent<string, string>();
        [Tooltip("With the damage.")]
        public UnityEvent<float> onHurt = new UnityEvent<float>();
        public UnityEvent onDied = new UnityEvent();
        [Tooltip("Its rule called signal().")]
        public UnityEvent<string> onSignal = new UnityEvent<string>();
        [Tooltip("Its life is over. The object is then destroyed.")]
        public UnityEvent onExpired = new UnityEvent();

        /// <summary>With Id, its name in World.Simulation.</summary>
        public int Group { get; private set; }
        /// <summary>-1 until the first fixed update, and while it is disabled.</summary>
        public int Id { get; private set; } = -1;
        public string StateName => StateNames.Length == 0 ? "" : StateNames[state];
        /// <summary>In units a second.</summary>
        public Vector2 Velocity => Index < 0 ? Vector2.zero : World.ToScene(Read("velocity.x"), Read("velocity.y"));
        public float Health => Read("health");

        protected abstract string[] StateNames { get; }
        /// <summary>Whether the game moves it, as a second player.</summary>
        public virtual bool IsPlayer => false;
        public virtual bool IsLaunched => false;

        private Rigidbody2D body;
        private Vector2 lastPlace;
        private int state;

        private int Index => Id < 0 || World.Simulation == null ? -1 : World.Simulation.IndexOf(Group, Id);

        /// <summary>One of the columns or the variables. NaN while it is not in the run.</summary>
        public float Read(string column) => Index < 0 ? float.NaN : World.Simulation.Column(Group, column)[Index];

        public void Hurt(float damage)
        {
            if (Index >= 0) World.Simulation.Hurt(Group, Id, damage);
        }

        /// <summary>A knock-back, in units a second.</summary>
        public void Push(Vector2 velocity)
        {
            if (Index >= 0) World.Simulation.Push(Group, Id, World.ToPixels(velocity).x, World.ToPixels(velocity).y);
        }

        protected virtual void OnEnable()
        {
            body = GetComponent<Rigidbody2D>();
            if (!IsPlayer) body.bodyType = RigidbodyType2D.Kinematic;
            FindWorld();
            World.Joining.Add(this);
        }

        protected virtual void OnDisable()
        {
            World.Leave(this);
            Id = -1;
        }

        internal void Bind(int group, int id)
        {
            Group = group;
            Id = id;
            state = World.Simulation.States(group)[Index];
            lastPlace = transform.position;
            if (body) body.position = lastPlace;
        }

        internal void BeforeSteps()
        {
            // The game may have moved it.
            if (IsPlayer || Index < 0 || World.ToPixels(body.position - lastPlace).magnitude < 0.5f) return;
            lastPlace = body.position;
            World.Simulation.Place(Group, Id, World.ToPixels(lastPlace).x, World.ToPixels(lastPlace).y);
        }

        internal void AfterSteps()
        {
            if (Index < 0 || World.Simulation.Statuses(Group)[Index] == Status.Expired)
            {
                onExpired.Invoke();
                enabled = false;
                Destroy(gameObject);
                return;
            }
            if (IsPlayer) return;
            Vector2 place = World.ToScene(Read("x"), Read("y"));
            // After a jump it must not sweep through what lies between.
            if (World.ToPixels(place - lastPlace).magnitude > World.teleportDistance) body.position = place;
            body.MovePosition(lastPlace = place);
            if (rotates) body.MoveRotation(Mathf.Atan2(-Read("gaze.y"), Read("gaze.x")) * Mathf.Rad2Deg);
        }

        internal void Tell(ChaseEvent happened, Transform other)
        {
            if (happened.Kind == EventKind.Catch) onCaught.Invoke(other);
            if (happened.Kind == EventKind.Death) onDied.Invoke();
            if (happened.Kind == EventKind.Signal) onSignal.Invoke(happened.Text);
            if (happened.Kind == EventKind.State)
            {
                string before = StateName;
                state = (int)happened.Value;
                onStateChanged.Invoke(before, StateName);
            }
        }
    }
}
